#!/bin/sh
# Some mirrors lack zlib's own source package, but sudo's carries the whole of it. The rest goes, so
# that sudo's terms are not taken for zlib's.
mv source/lib/zlib zlib
rm -rf source
mv zlib source
sed '/^#undef const$/d' source/zconf.h.in >source/zconf.h
compile z "" adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c \
    uncompr.c zutil.c
headers . source/zlib.h source/zconf.h
describe zlib "Cflags: -I${prefix:?}/include" z
sed -i '/\*\//q' source/zlib.h # its terms are its opening comment
