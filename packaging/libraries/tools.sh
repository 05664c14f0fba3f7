#!/bin/sh
# What every system's recipes share. Each runs in a folder that holds the library as ./source, and
# installs into $prefix. The system's own build-tools.sh names the compilers, as $cc, $cxx and $ar.
# A change to either builds every library again.

# libraries_for SYSTEM: the lines of the list for which it has a recipe.
libraries_for() {
    grep '^[a-z]' "${packaging:?}/libraries/list" | while read -r recipe rest; do
        [ ! -f "$(recipe_for "$1" "$recipe")" ] || echo "$recipe $rest"
    done
}

# recipe_for SYSTEM RECIPE
recipe_for() {
    if [ -f "$packaging/$1/recipes/$2.sh" ]; then set -- "$1" "$2"; else set -- libraries "$2"; fi
    echo "$packaging/$1/recipes/$2.sh"
}

# compile NAME FLAGS FILE...: makes libNAME.a. This takes far less time than a library's own checks
# of the compiler would. Files are named from ./source, and so are folders in FLAGS.
compile() {
    archive=${prefix:?}/lib/lib$1.a
    flags="-O2 -DNDEBUG -w $CFLAGS -I$prefix/include $2"
    shift 2
    case $1 in *.cc) compiler=${cxx:?} ;; *) compiler=${cc:?} ;; esac
    batch=$(($# / ${cores:?} / 2 + 1))
    # shellcheck disable=SC2086 # one flag for each word
    (cd source && printf '%s\n' "$@" | xargs -n $batch -P "$cores" "$compiler" -c $flags)
    rm -f "$archive"
    "${ar:?}" rcs "$archive" source/*.o
    rm source/*.o
}

# sources PATTERN...: the files of ./source that match, named as `compile` wants them.
sources() {
    # shellcheck disable=SC2048,SC2086 # the patterns are to be expanded here
    (cd source && ls $*)
}

# headers FOLDER FILE...: installs them in that folder of $prefix/include.
headers() {
    folder=$prefix/include/$1
    shift
    mkdir -p "$folder"
    cp -R "$@" "$folder"
}

version() {
    printf '%s\n' ./*.orig.tar.* | sed -n '1s/.*_\([0-9.]*[0-9]\).*/\1/p'
}

# describe NAME LINE [LIBRARY]: writes the pkg-config file that a static build leaves out.
describe() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $(version)" \
        "Libs: -L$prefix/lib -l${3:-${1#lib}}" "$2" >"$prefix/lib/pkgconfig/$1.pc"
}
