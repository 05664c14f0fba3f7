#!/bin/sh
# Only PDF, pictures in memory and FreeType's fonts. It is linked in under the Mozilla Public
# License, for which gather-licences puts its source in the zip.
export PKG_CONFIG_LIBDIR="${prefix:?}/lib/pkgconfig"
if [ -f source/meson.build ]; then
    # shellcheck disable=SC2046 # one option for each word
    with_meson static -Dpkg_config_path="$PKG_CONFIG_LIBDIR" -Dfreetype=enabled -Dzlib=enabled \
        $(printf -- '-D%s=disabled ' dwrite fontconfig glib png spectre symbol-lookup tests xcb xlib)
else
    mkdir build
    # shellcheck disable=SC2046 # one option for each word
    (cd build && ../source/configure --host x86_64-w64-mingw32 --prefix "$prefix" \
        CC=x86_64-w64-mingw32-gcc-posix CFLAGS="-O2 $CFLAGS -DCAIRO_WIN32_STATIC_BUILD" \
        CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" \
        --enable-ft --enable-pdf $(printf -- '--disable-%s ' shared fc gobject interpreter png \
            ps script svg trace win32 xcb xlib))
    # The patches leave files looking newer than those that were made from them.
    make -C build/src -j "${cores:?}" install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
fi
unset PKG_CONFIG_LIBDIR
rm -f "$prefix"/lib/pkgconfig/cairo*.pc
# Its own build fortifies the string functions, whose checks MinGW keeps in libssp.
describe cairo "Cflags: -I$prefix/include/cairo -DCAIRO_WIN32_STATIC_BUILD
Requires: freetype2 pixman-1 zlib
Libs.private: -lgdi32 -lmsimg32 -lssp"
