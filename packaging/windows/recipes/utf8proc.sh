#!/bin/sh
with_cmake
describe libutf8proc "Cflags: -I${prefix:?}/include -DUTF8PROC_STATIC"
