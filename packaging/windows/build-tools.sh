#!/bin/sh
# The compilers for Windows, and what its recipes share beside ../libraries/tools.sh.

here=${packaging:?}/windows
export SNL_WINDOWS_LIBRARIES="${prefix:?}"
export cc=x86_64-w64-mingw32-gcc-posix cxx=x86_64-w64-mingw32-g++-posix ar=x86_64-w64-mingw32-ar
export harfbuzz_flags=-Wa,-mbig-obj
# Each function gets a section, so that the linker can drop the ones that the game never calls.
export CFLAGS="-ffunction-sections -fdata-sections -ffile-prefix-map=$prefix/work/="

with_cmake() {
    cmake -S source -B build -G Ninja --toolchain "${here:?}/toolchain.cmake" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DBUILD_SHARED_LIBS=OFF \
        -DZLIB_LIBRARY="$prefix/lib/libz.a" "$@"
    cmake --build build --parallel "${cores:?}" --target install
}

# with_meson static|shared OPTION...
with_meson() {
    meson setup build source --cross-file "$here/meson-cross.ini" --prefix "$prefix" --libdir lib \
        --buildtype release --wrap-mode nodownload -Dc_args="$CFLAGS" --default-library "$@"
    meson compile -C build -j "$cores"
    meson install -C build
}

build_settings() {
    cat build-tools.sh toolchain.cmake meson-cross.ini
}

# The distribution has zlib ready built. Only the static library is wanted.
mingw=/usr/x86_64-w64-mingw32
cp -p $mingw/lib/libz.a "$prefix/lib"
cp -p $mingw/include/zlib.h $mingw/include/zconf.h "$prefix/include"
sed "s|$mingw|$prefix|" $mingw/lib/pkgconfig/zlib.pc >"$prefix/lib/pkgconfig/zlib.pc"
