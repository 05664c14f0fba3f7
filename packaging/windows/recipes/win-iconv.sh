#!/bin/sh
# iconv on top of Windows' own code pages. Debian 12 has no package of it, but GLib's source carries
# it as one file in the public domain. Nothing else of GLib is used.
x86_64-w64-mingw32-gcc-posix -c source/glib/win_iconv.c -o iconv.o -O2
x86_64-w64-mingw32-ar rcs "${prefix:?}/lib/libiconv.a" iconv.o
cat >"$prefix/include/iconv.h" <<'END'
#pragma once
#include <stddef.h>
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t state, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t state);
END
# Its terms are its opening comment. The rest goes, so that GLib's are not taken for them.
sed '/\*\//q' source/glib/win_iconv.c >terms
rm -rf source
mkdir source
mv terms source/win_iconv.c
