# Builds for a browser with Emscripten. The environment variable SNL_WEB_LIBRARIES names the folder
# that ../libraries/build filled.

include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
# Every browser that has vectors has the others too.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mnontrapping-fptoint -msign-ext")

set(SNL_WEB_LIBRARIES "$ENV{SNL_WEB_LIBRARIES}" CACHE PATH "Libraries built for a browser")
list(PREPEND CMAKE_FIND_ROOT_PATH "${SNL_WEB_LIBRARIES}")
set(CMAKE_PREFIX_PATH "${SNL_WEB_LIBRARIES}")

set(ENV{PKG_CONFIG_LIBDIR} "${SNL_WEB_LIBRARIES}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
set(PKG_CONFIG_ARGN --static CACHE STRING "")

# Its C library has both, and each check takes seconds.
set(CMAKE_HAVE_LIBC_PTHREAD TRUE CACHE INTERNAL "")
set(Iconv_IS_BUILT_IN TRUE CACHE INTERNAL "")

# emcc takes longer to start than most files take to compile, so it is asked once how it calls Clang.
get_property(is_check GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT is_check)
    file(TOUCH "${CMAKE_BINARY_DIR}/empty.c")
    execute_process(COMMAND "${CMAKE_C_COMPILER}" -v -c empty.c
        WORKING_DIRECTORY "${CMAKE_BINARY_DIR}" OUTPUT_QUIET ERROR_VARIABLE told)
    if(told MATCHES "(\"[^\"\n]*clang[^\"\n]*\" -target [^\n]*) -v ")
        set(CMAKE_C_COMPILE_OBJECT "${CMAKE_MATCH_1} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
    endif()
endif()
