#!/bin/sh
# Only TrueType and OpenType, with PNG for emoji.
config=source/include/freetype/config
sed -i -E '/^FT_USE_MODULE/{/ (autofit|tt|cff|psaux|psnames|sfnt|ft_smooth|ft_raster1)_/!d}' $config/ftmodule.h
sed -i -E '/^#define (FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|MAC_FONTS|SVG|ADOBE_GLYPH_LIST)|TT_CONFIG_OPTION_BDF)\b/d' \
    $config/ftoption.h
# shellcheck disable=SC2046 # one file for each word
compile freetype "-Iinclude -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_USE_PNG" \
    $(printf 'src/base/ft%s.c ' base bbox bitmap debug glyph init mm stroke synth system) \
    $(for module in autofit cff psaux psnames raster sfnt smooth truetype; do echo "src/$module/$module.c"; done)
headers freetype2 source/include/*
describe freetype2 "Cflags: -I${prefix:?}/include/freetype2
Requires: libpng16" freetype
