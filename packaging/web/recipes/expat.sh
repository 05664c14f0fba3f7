#!/bin/sh
printf '#define %s\n' 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' 'XML_DTD 1' 'XML_GE 1' 'XML_NS 1' \
    'XML_DEV_URANDOM 1' >source/expat/expat_config.h
compile expat "-Iexpat -DHAVE_EXPAT_CONFIG_H" expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
headers . source/expat/lib/expat.h source/expat/lib/expat_external.h
describe expat "Cflags: -I${prefix:?}/include"
