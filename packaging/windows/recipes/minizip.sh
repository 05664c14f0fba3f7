#!/bin/sh
# Later releases keep it in a folder of zlib's source.
from=$(dirname "$(find source -name unzip.c | head -n 1)")
# shellcheck disable=SC2086 # one flag for each word
x86_64-w64-mingw32-gcc-posix -c -O2 -DNOCRYPT $CFLAGS -I"${prefix:?}/include" \
    "$from"/unzip.c "$from"/zip.c "$from"/ioapi.c
x86_64-w64-mingw32-ar rcs "$prefix/lib/libminizip.a" unzip.o zip.o ioapi.o
mkdir -p "$prefix/include/minizip"
cp "$from"/*.h "$prefix/include/minizip"
describe minizip "Cflags: -I$prefix/include/minizip -I$prefix/include"
echo "Requires: zlib" >>"$prefix/lib/pkgconfig/minizip.pc"
