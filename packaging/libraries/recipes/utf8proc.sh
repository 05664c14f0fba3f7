#!/bin/sh
compile utf8proc -DUTF8PROC_STATIC utf8proc.c
headers . source/utf8proc.h
describe libutf8proc "Cflags: -I${prefix:?}/include -DUTF8PROC_STATIC"
