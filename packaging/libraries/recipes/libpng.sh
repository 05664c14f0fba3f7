#!/bin/sh
cp source/scripts/pnglibconf.h.prebuilt source/pnglibconf.h
# shellcheck disable=SC2046 # one file for each word
compile png16 "" $(sources 'png*.c' | grep -v pngtest)
headers . source/png.h source/pngconf.h source/pnglibconf.h
describe libpng16 "Cflags: -I${prefix:?}/include
Requires: zlib"
