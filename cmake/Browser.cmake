# Links the game for a browser. The target `page` puts all that a server needs in dist/web.
# docs/developers/browser.md explains.

set(header "${PROJECT_SOURCE_DIR}/src/base/basics/page.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "page_[a-z_]+\\(" page_functions "${declarations}")
list(TRANSFORM page_functions REPLACE "\\(" "")
configure_file(packaging/web/runtime.js.in runtime.js @ONLY)

# Asyncify makes each function that may be on a waiting stack larger and slower. These libraries
# never call back into code that waits. Cairo, libjpeg, libpng and Expat do. "*(*)*" is all of C++.
set(never_waiting "*(*)*" hb_* FT_* ft_* TT_* tt_* af_* sfnt_* gray_* SDL_* TTF_* nsvg* pixman_*
    _pixman_* sse2_* fast_* bits_image_* __vfprintf_internal printf_core qsort)
list(JOIN never_waiting "," never_waiting)

target_link_options(snl_app_program PRIVATE
    "--js-library=${PROJECT_BINARY_DIR}/runtime.js"
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createRuntime -sINVOKE_RUN=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
    -sASYNCIFY -sASYNCIFY_IMPORTS=page_await_* "-sASYNCIFY_REMOVE=${never_waiting}"
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8)
set_target_properties(snl_app_program PROPERTIES LINK_DEPENDS "${PROJECT_BINARY_DIR}/runtime.js")
# Where Debian keeps the parser with which Emscripten shortens its script.
set_target_properties(snl_app_program PROPERTIES
    C_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")

find_program(NODE NAMES node nodejs REQUIRED)
set(site "${PROJECT_SOURCE_DIR}/dist/web")
add_custom_target(page
    COMMAND ${CMAKE_COMMAND} -E rm -rf "${site}/licences"
    COMMAND "${PROJECT_SOURCE_DIR}/packaging/web/gather-licences" "${SNL_WEB_LIBRARIES}" "${site}/licences"
    COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/packaging/web/make-page.js" "${PROJECT_BINARY_DIR}" "${site}"
    COMMENT "Making dist/web"
    VERBATIM)
add_dependencies(page snl_app_program snl_assets snl_catalogues)
