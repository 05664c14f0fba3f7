#!/bin/sh
# Only PDF, pictures in memory and FreeType's fonts.
printf '#define CAIRO_HAS_%s 1\n' IMAGE_SURFACE PDF_SURFACE RECORDING_SURFACE FT_FONT USER_FONT \
    >source/src/cairo-features.h
echo '#define CAIRO_FEATURES_H' >>source/src/cairo-features.h
for wanted in STDINT_H UINT64_T UNISTD_H CTIME_R GMTIME_R FT_GET_X11_FONT_FORMAT FT_LOAD_SFNT_TABLE \
    FT_GLYPHSLOT_EMBOLDEN FT_GLYPHSLOT_OBLIQUE FT_DONE_MM_VAR CXX11_ATOMIC_PRIMITIVES; do
    echo "#define HAVE_$wanted 1"
done >source/src/config.h
printf '#define SIZEOF_%s\n' 'VOID_P 4' 'INT 4' 'LONG 4' 'LONG_LONG 8' >>source/src/config.h
others='beos|cogl|directfb|egl|gl|glx|os2|png|ps|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml'
# shellcheck disable=SC2046 # one file for each word
compile cairo "-Isrc -DHAVE_CONFIG_H -DCAIRO_NO_MUTEX -I${prefix:?}/include/pixman-1 \
    -I$prefix/include/freetype2" $(sources 'src/cairo*.c' | grep -vE "cairo-($others)[-.]")
headers cairo source/src/cairo.h source/src/cairo-pdf.h source/src/cairo-ft.h \
    source/src/cairo-features.h source/src/cairo-deprecated.h \
    "$(grep -l 'define CAIRO_VERSION_MAJOR [0-9]' source/cairo-version.h source/src/cairo-version.h)"
describe cairo "Cflags: -I$prefix/include/cairo
Requires: freetype2 pixman-1 zlib"
