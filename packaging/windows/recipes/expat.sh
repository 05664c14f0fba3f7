#!/bin/sh
# Debian's patches expect this switch to have a value, as it has in the build by ./configure.
sed -i 's/^#cmakedefine XML_DTD$/& 1/' source/expat/expat_config.h.cmake
# shellcheck disable=SC2046 # one option for each word
with_cmake -S source/expat -DEXPAT_SHARED_LIBS=OFF \
    $(printf -- '-DEXPAT_BUILD_%s=OFF ' DOCS EXAMPLES TESTS TOOLS)
describe expat "Cflags: -I${prefix:?}/include -DXML_STATIC"
