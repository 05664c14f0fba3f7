// SDL_image would copy the whole page first, and cannot record the resolution, without which the
// picture does not print at its size. So the rows go straight to zlib.
#include "page_png.h"

#include "alloc.h"

#include <zlib.h>

enum { GREY = 0, TRUE_COLOR = 2, FILTER_SUB = 1, PER_METRE = 1 };

#define BIG_ENDIAN_32(number)                                                                      \
    (uint8_t)((number) >> 24), (uint8_t)((number) >> 16), (uint8_t)((number) >> 8),                \
        (uint8_t)(number)

static void add_chunk(buffer *out, const char *type, const uint8_t *data, size_t length) {
    buffer_add_bytes(out, (const uint8_t[]){BIG_ENDIAN_32(length)}, 4);
    size_t checked_from = out->length;
    buffer_add(out, type);
    buffer_add_bytes(out, data, length);
    uLong check = crc32(0, (const Bytef *)out->bytes + checked_from, (uInt)length + 4);
    buffer_add_bytes(out, (const uint8_t[]){BIG_ENDIAN_32(check)}, 4);
}

static void add_heading(const page *sheet, buffer *out) {
    buffer_add(out, "\x89PNG\r\n\x1A\n");
    const uint8_t header[13] = {BIG_ENDIAN_32((int)sheet->area.w),
                                BIG_ENDIAN_32((int)sheet->area.h), 8,
                                sheet->channels == 1 ? GREY : TRUE_COLOR};
    add_chunk(out, "IHDR", header, sizeof header);
    int dots = PAGE_DPI * 10000 / 254;
    const uint8_t density[] = {BIG_ENDIAN_32(dots), BIG_ENDIAN_32(dots), PER_METRE};
    add_chunk(out, "pHYs", density, sizeof density);
}

static void add_deflated(z_stream *stream, int flush, buffer *out) {
    uint8_t packed[1 << 15];
    do {
        stream->next_out = packed;
        stream->avail_out = sizeof packed;
        deflate(stream, flush);
        if (stream->avail_out < sizeof packed) {
            add_chunk(out, "IDAT", packed, sizeof packed - stream->avail_out);
        }
    } while (stream->avail_out == 0);
}

bool page_to_png(const page *sheet, const snl_watcher *watcher, buffer *out) {
    z_stream stream = {0};
    if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK) {
        return false;
    }
    add_heading(sheet, out);
    int length = (int)sheet->area.w * sheet->channels;
    uint8_t *line = alloc_zeroed((size_t)length + 1, 1);
    line[0] = FILTER_SUB;
    int rows = (int)sheet->area.h;
    for (int row = 0; row < rows && watch_carry_on(watcher, (double)row / rows); row++) {
        const uint8_t *bytes = sheet->bytes + row * length;
        for (int i = 0; i < length; i++) {
            line[i + 1] =
                (uint8_t)(bytes[i] - (i < sheet->channels ? 0 : bytes[i - sheet->channels]));
        }
        stream.next_in = line;
        stream.avail_in = (uInt)length + 1;
        add_deflated(&stream, row == rows - 1 ? Z_FINISH : Z_NO_FLUSH, out);
    }
    add_chunk(out, "IEND", line, 0);
    free(line);
    return deflateEnd(&stream) == Z_OK;
}
