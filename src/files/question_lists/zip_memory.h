// Has minizip read a zip from memory, or write one there.
#ifndef ZIP_MEMORY_H
#define ZIP_MEMORY_H

#include "buffer.h"

struct zlib_filefunc_def_s;

typedef struct zip_memory {
    const buffer *bytes;
    buffer *written; // the same as `bytes`, or NULL for a zip that is only read
    size_t position;
} zip_memory;

// Fills in the functions for unzOpen2 or zipOpen2. `memory` must outlive the zip.
void zip_memory_functions(zip_memory *memory, struct zlib_filefunc_def_s *functions);

#endif
