#!/bin/sh
with_cmake -DSDL2TTF_SAMPLES=OFF -DSDL2TTF_VENDORED=OFF -DSDL2TTF_HARFBUZZ=ON \
    -Dharfbuzz_LIBRARY="${prefix:?}/lib/libharfbuzz.a" -Dharfbuzz_INCLUDE_PATH="$prefix/include/harfbuzz"
describe SDL2_ttf "Requires: harfbuzz freetype2 sdl2"
