#!/bin/sh
# Its vector code would need an assembler, and a photo is decoded only once. It takes a relative
# library folder to begin at the current one.
with_cmake -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF \
    -DCMAKE_INSTALL_LIBDIR="${prefix:?}/lib"
