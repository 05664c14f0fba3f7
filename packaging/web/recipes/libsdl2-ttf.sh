#!/bin/sh
compile SDL2_ttf "-DTTF_USE_HARFBUZZ=1 -I${prefix:?}/include/SDL2 -I$prefix/include/freetype2 \
    -I$prefix/include/harfbuzz" SDL_ttf.c
headers SDL2 source/SDL_ttf.h
describe SDL2_ttf "Requires: harfbuzz freetype2 sdl2"
