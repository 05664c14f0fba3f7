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

# Cairo 1.16 calls some functions with more arguments than they take, at which WebAssembly stops.
# Each gets a twin of the right type. -Wcast-function-type finds them.
sed -i '/_func_t)cpf->line_to,/{s/cpf->line_to/_cpf_line_to/;n;s/cpf->closure/cpf/}' \
    source/src/cairo-path-fixed.c
# twin FILE TYPE FUNCTION PARAMETERS ARGUMENTS
twin() {
    sed -i -e "s/($2) *$3\b/($2) $3$2/" -e "/^#include \"cairoint.h\"/a static int $3$2($4);" \
        "source/src/cairo-$1.c"
    echo "static int $3$2($4) { return $3($5); }" >>"source/src/cairo-$1.c"
}
for call in path-fill:_cairo_filler_line_to path-fixed:_cpf_line_to path-stroke:_cairo_stroker_line_to \
    path-in-fill:_cairo_in_fill_line_to path-stroke:_cairo_stroker_line_to_dashed \
    path-stroke-traps:line_to_dashed; do
    twin "${call%:*}" cairo_spline_add_point_func_t "${call#*:}" \
        'void *a, const cairo_point_t *b, const void *c' 'a, b'
done
four='int a, int b, int c, int d'
twin analysis-surface _paint_func _return_success "$four" ''
twin analysis-surface _mask_func _return_success "$four, int e" ''
twin analysis-surface _show_glyphs_func _return_success "$four, int e, int f, int g" ''
twin analysis-surface _fill_func _return_success "$four, int e, double f, int g, int h" ''
twin analysis-surface _stroke_func _return_success \
    "$four, int e, int f, int g, double h, int i, int j" ''

others='beos|cogl|directfb|egl|gl|glx|os2|png|ps|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml'
# shellcheck disable=SC2046 # one file for each word
compile cairo "-Isrc -DHAVE_CONFIG_H -DCAIRO_NO_MUTEX -I${prefix:?}/include/pixman-1 \
    -I$prefix/include/freetype2" $(sources 'src/cairo*.c' | grep -vE "cairo-($others)[-.]")
headers cairo source/src/cairo.h source/src/cairo-pdf.h source/src/cairo-ft.h \
    source/src/cairo-features.h source/src/cairo-deprecated.h \
    "$(grep -l 'define CAIRO_VERSION_MAJOR [0-9]' source/cairo-version.h source/src/cairo-version.h)"
describe cairo "Cflags: -I$prefix/include/cairo
Requires: freetype2 pixman-1 zlib"
