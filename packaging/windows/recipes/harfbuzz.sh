#!/bin/sh
# Its own build also makes a subsetter, which takes longer than everything else here.
# shellcheck disable=SC2086 # several flags
x86_64-w64-mingw32-g++-posix -c source/src/harfbuzz.cc -o harfbuzz.o -O2 $CFLAGS \
    -fno-exceptions -fno-rtti -fno-threadsafe-statics -Wa,-mbig-obj -DNDEBUG \
    -DHAVE_FREETYPE -I"${prefix:?}/include/freetype2"
x86_64-w64-mingw32-ar rcs "$prefix/lib/libharfbuzz.a" harfbuzz.o
mkdir -p "$prefix/include/harfbuzz"
cp source/src/hb*.h "$prefix/include/harfbuzz"
describe harfbuzz "Cflags: -I$prefix/include/harfbuzz"
