#!/bin/sh
# Later releases keep it in a folder of zlib's source.
from=$(dirname "$(cd source && find . -name unzip.c -not -path './.pc/*' | head -n 1)")
compile minizip -DNOCRYPT "$from"/unzip.c "$from"/zip.c "$from"/ioapi.c
headers minizip source/"$from"/*.h
describe minizip "Cflags: -I${prefix:?}/include/minizip -I$prefix/include
Requires: zlib"
