#!/bin/sh
# Only SVG, whose drawing a change of world waits on.
compile SDL2_image "-O2 -DLOAD_SVG -I${prefix:?}/include/SDL2" IMG_svg.c
headers SDL2 source/SDL_image.h
describe SDL2_image "Requires: sdl2"
