#!/bin/sh
# A DLL, for the LGPL as with FriBidi. It must not export its threads, which would clash with the game's.
with_cmake -DBUILD_SHARED_LIBS=ON -DWITH_TOOLS=OFF -DWITHOUT_PNG=ON \
    -DCMAKE_SHARED_LINKER_FLAGS="-static -s -Wl,--exclude-libs,ALL"
