#include "zip_memory.h"

#include <string.h>
#include <unzip.h>

static voidpf open_bytes(voidpf zip, const char *name, int mode) {
    (void)name;
    (void)mode;
    return zip;
}

static uLong read_bytes(voidpf opaque, voidpf stream, void *to, uLong wanted) {
    (void)stream;
    zip_memory *zip = opaque;
    size_t left = zip->bytes->length - zip->position;
    size_t length = wanted < left ? wanted : left;
    memcpy(to, zip->bytes->bytes + zip->position, length);
    zip->position += length;
    return (uLong)length;
}

static uLong write_bytes(voidpf opaque, voidpf stream, const void *from, uLong length) {
    (void)stream;
    zip_memory *zip = opaque;
    size_t left = zip->written->length - zip->position;
    size_t replaced = length < left ? length : left;
    if (replaced) {
        memcpy(zip->written->bytes + zip->position, from, replaced);
    }
    buffer_add_bytes(zip->written, (const char *)from + replaced, length - replaced);
    zip->position += length;
    return length;
}

static long tell_position(voidpf opaque, voidpf stream) {
    (void)stream;
    return (long)((zip_memory *)opaque)->position;
}

static long seek_position(voidpf opaque, voidpf stream, uLong offset, int origin) {
    (void)stream;
    zip_memory *zip = opaque;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->position
                                                     : zip->bytes->length;
    if (offset > zip->bytes->length - from) {
        return -1;
    }
    zip->position = from + offset;
    return 0;
}

static int report_no_error(voidpf opaque, voidpf stream) {
    (void)opaque;
    (void)stream;
    return 0;
}

void zip_memory_functions(zip_memory *memory, zlib_filefunc_def *functions) {
    *functions = (zlib_filefunc_def){.zopen_file = open_bytes,
                                     .zread_file = read_bytes,
                                     .zwrite_file = write_bytes,
                                     .ztell_file = tell_position,
                                     .zseek_file = seek_position,
                                     .zclose_file = report_no_error,
                                     .zerror_file = report_no_error,
                                     .opaque = memory};
}
