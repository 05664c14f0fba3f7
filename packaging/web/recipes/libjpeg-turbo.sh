#!/bin/sh
for header in jconfig jconfigint jversion; do
    fill_in source/$header.h.in JPEG_LIB_VERSION=62 "VERSION=$(version)" BITS_IN_JSAMPLE=8 SIZE_T=4 \
        LIBJPEG_TURBO_VERSION_NUMBER=2000000 INLINE=inline MEM_SRCDST_SUPPORTED=1 \
        D_ARITH_CODING_SUPPORTED=1 HAVE_BUILTIN_CTZL=1 >source/$header.h
done
# shellcheck disable=SC2046 # one file for each word
compile jpeg "" jsimd_none.c jaricom.c jdarith.c $(sed -n '/^set(JPEG_SOURCES jcapimin/,/)/p' \
    source/CMakeLists.txt | grep -o '[a-z0-9]*\.c')
headers . source/jconfig.h source/jerror.h source/jmorecfg.h source/jpeglib.h
describe libjpeg "Cflags: -I${prefix:?}/include"
