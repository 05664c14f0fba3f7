#!/bin/sh
with_cmake -DLIBHPDF_SHARED=OFF -DLIBHPDF_STATIC=ON -DCMAKE_DISABLE_FIND_PACKAGE_PNG=ON
# Releases differ on the static library's name.
[ -f "${prefix:?}/lib/libhpdf.a" ] || cp "$prefix"/lib/*hpdfs.a "$prefix/lib/libhpdf.a"
