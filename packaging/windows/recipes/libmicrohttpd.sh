#!/bin/sh
# A DLL, for the LGPL as with FriBidi, and so that it is loaded only when somebody invites.
mkdir build
cd build || exit
../source/configure --host=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix CFLAGS=-Os \
    LDFLAGS=-s --prefix="${prefix:?}" --disable-static --disable-https \
    --disable-doc --disable-examples --disable-curl --disable-bauth --disable-dauth \
    --disable-postprocessor --disable-httpupgrade --disable-messages
make -j "${cores:?}" install
cd ..
