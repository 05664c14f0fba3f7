#!/bin/sh
# Emscripten turns its SSE2 into WebAssembly's own vectors, so there is no processor to ask about.
cat >source/pixman/pixman-x86.c <<'END'
#include "pixman-private.h"
pixman_implementation_t *_pixman_x86_get_implementations(pixman_implementation_t *slower) {
    return _pixman_implementation_create_sse2(slower);
}
END
# Half of it is for what neither the game nor its PDFs have: deep or 16-bit colour, blend modes, and
# a scaled picture through a mask. Without its fast path, such a picture would still be drawn.
sed -i '/_pixman_setup_combiner_functions_float/d' source/pixman/pixman-general.c
sed -i -E '/^    [A-Z_0-9]*FAST_PATH.*5g6.5.*\),$/d;/^    SIMPLE_BILINEAR_A8_MASK/d' \
    source/pixman/pixman-sse2.c source/pixman/pixman-fast-path.c
# shellcheck disable=SC2046 # one setting for each word
fill_in source/pixman/pixman-version.h.in \
    $(version_as PIXMAN_VERSION_MAJOR PIXMAN_VERSION_MINOR PIXMAN_VERSION_MICRO) \
    >source/pixman/pixman-version.h
# shellcheck disable=SC2046 # one file for each word
compile pixman-1 "-Ipixman -O2 -msse2 -DUSE_SSE2 -DPACKAGE -DPIXMAN_NO_TLS -DHAVE_BUILTIN_CLZ" \
    $(sources 'pixman/*.c' | grep -vE -- '-(arm-.*|combine-float|mips-.*|mmx|ssse3|vmx|region)\.c')
headers pixman-1 source/pixman/pixman.h source/pixman/pixman-version.h
describe pixman-1 "Cflags: -I${prefix:?}/include/pixman-1"
