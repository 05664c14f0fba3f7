#!/bin/sh
# shellcheck disable=SC2046 # one option for each word
with_cmake -DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_VENDORED=OFF -DSDL2IMAGE_BACKEND_STB=ON \
    $(printf -- '-DSDL2IMAGE_%s=OFF ' AVIF BMP GIF JPG JXL LBM PCX PNM QOI TGA TIF WEBP XCF XPM XV)
describe SDL2_image "Requires: sdl2"
