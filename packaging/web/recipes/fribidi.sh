#!/bin/sh
# shellcheck disable=SC2046 # one setting for each word
fill_in source/lib/fribidi-config.h.in SIZEOF_INT=4 FRIBIDI_INTERFACE_VERSION=4 \
    $(version_as FRIBIDI_MAJOR_VERSION FRIBIDI_MINOR_VERSION FRIBIDI_MICRO_VERSION) \
    >source/lib/fribidi-config.h
# shellcheck disable=SC2046 # one file for each word
compile fribidi "-Ilib -DHAVE_STRINGIZE -DHAVE_STDLIB_H -DHAVE_STRING_H -DSTDC_HEADERS" \
    $(sources 'lib/*.c' | grep -v -e char-sets -e deprecated)
headers fribidi source/lib/fribidi*.h
describe fribidi "Cflags: -I${prefix:?}/include/fribidi"
