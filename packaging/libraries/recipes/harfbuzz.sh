#!/bin/sh
# Its own build also makes a subsetter, which takes longer than everything else here.
compile harfbuzz "-fno-exceptions -fno-rtti -fno-threadsafe-statics ${harfbuzz_flags:?} \
    -DHAVE_FREETYPE -I${prefix:?}/include/freetype2" src/harfbuzz.cc
headers harfbuzz source/src/hb*.h
describe harfbuzz "Cflags: -I$prefix/include/harfbuzz"
