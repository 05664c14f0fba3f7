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

static void add_heading(const image *sheet, bool grey, buffer *out) {
    buffer_add(out, "\x89PNG\r\n\x1A\n");
    const uint8_t header[13] = {BIG_ENDIAN_32(sheet->width), BIG_ENDIAN_32(sheet->height), 8,
                                grey ? GREY : TRUE_COLOR};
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

// Each byte as its difference from the pixel before.
static void filter_row(const uint32_t *row, int width, bool grey, uint8_t *out) {
    color before = {0};
    for (int x = 0; x < width; x++) {
        color dot = color_hex(row[x]);
        if (grey) {
            dot.r = (uint8_t)((dot.r + 2 * dot.g + dot.b) / 4);
        }
        *out++ = (uint8_t)(dot.r - before.r);
        if (!grey) {
            *out++ = (uint8_t)(dot.g - before.g);
            *out++ = (uint8_t)(dot.b - before.b);
        }
        before = dot;
    }
}

bool page_to_png(const image *sheet, bool grey, const snl_watcher *watcher, buffer *out) {
    z_stream stream = {0};
    if (deflateInit(&stream, Z_DEFAULT_COMPRESSION) != Z_OK) {
        return false;
    }
    add_heading(sheet, grey, out);
    int length = sheet->width * (grey ? 1 : 3);
    uint8_t *line = alloc_zeroed((size_t)length + 1, 1);
    line[0] = FILTER_SUB;
    int rows = sheet->height;
    for (int row = 0; row < rows && watch_carry_on(watcher, (double)row / rows); row++) {
        filter_row((const uint32_t *)sheet->pixels + (ptrdiff_t)row * sheet->stride / 4,
                   sheet->width, grey, line + 1);
        stream.next_in = line;
        stream.avail_in = (uInt)length + 1;
        add_deflated(&stream, row == rows - 1 ? Z_FINISH : Z_NO_FLUSH, out);
    }
    add_chunk(out, "IEND", line, 0);
    free(line);
    return deflateEnd(&stream) == Z_OK;
}
