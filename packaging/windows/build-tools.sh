#!/bin/sh
# What the recipes share. Each runs in a folder that holds the library as ./source, and installs into
# $SNL_WINDOWS_LIBRARIES. A change here builds every library again.

prefix=$SNL_WINDOWS_LIBRARIES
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

# describe NAME LINE: writes the pkg-config file that a static build leaves out.
describe() {
    version=$(printf '%s\n' ./*.orig.tar.* | sed -n '1s/.*_\([0-9.]*[0-9]\).*/\1/p')
    printf '%s\n' "Name: $1" "Description: $1" "Version: $version" \
        "Libs: -L$prefix/lib -l${1#lib}" "$2" >"$prefix/lib/pkgconfig/$1.pc"
}
