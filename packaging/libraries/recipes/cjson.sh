#!/bin/sh
compile cjson "-DENABLE_LOCALES -DCJSON_HIDE_SYMBOLS" cJSON.c
headers cjson source/cJSON.h
describe libcjson "Cflags: -I${prefix:?}/include -I$prefix/include/cjson -DCJSON_HIDE_SYMBOLS"
