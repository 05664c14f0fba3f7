#!/bin/sh
# The compilers for the browser. Its recipes build only what the game uses, and for size rather than
# speed unless a frame waits on it: all of it is fetched before the first frame.

export cc=emcc cxx=em++ ar=emar
# Debian's emcc inlines nothing unless it is told to.
export CFLAGS="-Os -finline-functions -msimd128 -ffile-prefix-map=${prefix:?}/work/="
# HarfBuzz only shapes text here. FreeType draws it.
harfbuzz_flags="-DHB_MINI -DHB_OPTIMIZE_SIZE $(printf -- '-DHB_NO_%s ' BITMAP BUFFER_MESSAGE \
    BUFFER_SERIALIZE BUFFER_VERIFY CFF COLOR DRAW LANGUAGE_LONG MATH MT SUBSET_LAYOUT)"
export harfbuzz_flags

build_settings() {
    cat build-tools.sh
}

# fill_in TEMPLATE NAME=VALUE...: what ./configure or CMake would make of it. A switch is on only if
# it is named.
fill_in() {
    template=$1
    shift
    for pair; do
        printf 's|@%s@|%s|g\n' "${pair%%=*}" "${pair#*=}"
        printf 's|^# *cmakedefine  *%s\\b.*|#define %s %s|\n' "${pair%%=*}" "${pair%%=*}" "${pair#*=}"
    done | sed -f - -e '/^# *cmakedefine/d' -e 's/@[A-Za-z_0-9]*@//g' "$template"
}

# The parts of the library's version, as fill_in wants them.
# version_as MAJOR MINOR MICRO
version_as() {
    version | { IFS=. read -r major minor micro && echo "$1=$major $2=$minor $3=$micro"; }
}
