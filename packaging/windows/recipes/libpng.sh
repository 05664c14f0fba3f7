#!/bin/sh
with_cmake -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF -DPNG_TOOLS=OFF \
    -DZLIB_INCLUDE_DIR="${prefix:?}/include"
rm -f "$prefix"/lib/pkgconfig/libpng*.pc
describe libpng16 "Cflags: -I$prefix/include
Requires: zlib"
