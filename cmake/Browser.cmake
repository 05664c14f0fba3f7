# Links the game for a browser. The target `page` puts all that a server needs in dist/web.
# docs/developers/browser.md explains.

set(header "${PROJECT_SOURCE_DIR}/src/base/basics/page.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "page_[a-z_]+\\(" page_functions "${declarations}")
list(TRANSFORM page_functions REPLACE "\\(" "")
configure_file(packaging/web/runtime.js.in runtime.js @ONLY)

# At -O2 Emscripten would join each function to its only caller. A browser compiles a function when
# it is first called, so the start would then wait for much that it never runs.
target_link_options(snl_app_program PRIVATE -O1 --profiling-funcs
    "--js-library=${PROJECT_BINARY_DIR}/runtime.js"
    -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createRuntime -sINVOKE_RUN=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,allocateUTF8)
set_target_properties(snl_app_program PROPERTIES LINK_DEPENDS "${PROJECT_BINARY_DIR}/runtime.js")

# Of the libraries, only Cairo calls back into code that may wait.
get_property(parts DIRECTORY src PROPERTY BUILDSYSTEM_TARGETS)
set(may_wait "${SNL_WEB_LIBRARIES}/lib/libcairo.a" "$<TARGET_OBJECTS:snl_app_program>")
foreach(part IN LISTS parts)
    get_target_property(kind ${part} TYPE)
    if(kind STREQUAL STATIC_LIBRARY)
        list(APPEND may_wait "$<TARGET_FILE:${part}>")
    endif()
endforeach()

find_program(NODE NAMES node nodejs REQUIRED)
set(SNL_WASM_OPTIONS "--optimize-level=2" CACHE STRING "For wasm-opt, which finishes the program")
add_custom_command(OUTPUT program.wasm
    COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/packaging/web/allow-waiting.js"
        bin/snakes-and-ladders.wasm program.wasm "${CMAKE_NM}" "${SNL_WASM_OPTIONS}" ${may_wait}
    DEPENDS snl_app_program packaging/web/allow-waiting.js
    VERBATIM)

# The drawings that the title needs, read beforehand. svg_ready.h says why.
add_executable(read_drawings packaging/web/read_drawings.c)
target_link_libraries(read_drawings PRIVATE snl_pictures)
target_link_options(read_drawings PRIVATE -O1 -sNODERAWFS -sWASM_ASYNC_COMPILATION=0)
set_target_properties(read_drawings PROPERTIES SUFFIX .cjs)
file(GLOB_RECURSE first_drawings CONFIGURE_DEPENDS assets/menu/*.svg assets/themes/jungle/*.svg)
set(ready_drawings "${PROJECT_BINARY_DIR}/share/snakes-and-ladders/ready-drawings")
add_custom_command(OUTPUT "${ready_drawings}"
    COMMAND "${NODE}" "$<TARGET_FILE:read_drawings>" "${ready_drawings}" ${first_drawings}
    DEPENDS read_drawings ${first_drawings}
    VERBATIM)

set(site "${PROJECT_SOURCE_DIR}/dist/web")
add_custom_target(page
    COMMAND ${CMAKE_COMMAND} -E rm -rf "${site}/licences"
    COMMAND "${PROJECT_SOURCE_DIR}/packaging/web/gather-licences" "${SNL_WEB_LIBRARIES}" "${site}/licences"
    COMMAND "${NODE}" "${PROJECT_SOURCE_DIR}/packaging/web/make-page.js" "${PROJECT_BINARY_DIR}" "${site}"
    DEPENDS program.wasm "${ready_drawings}"
    COMMENT "Making dist/web"
    VERBATIM)
add_dependencies(page snl_assets snl_catalogues)
