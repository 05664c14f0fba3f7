#!/bin/sh
# Its own copy of zlib would clash with the one that the game uses.
# shellcheck disable=SC2046 # one option for each word
with_cmake -DFT_REQUIRE_ZLIB=ON $(printf -- '-DFT_DISABLE_%s=ON ' BROTLI BZIP2 HARFBUZZ PNG)
