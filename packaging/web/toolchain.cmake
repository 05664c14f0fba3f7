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
