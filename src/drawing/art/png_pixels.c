#include "codecs.h"

#include "alloc.h"
#include "image_check.h"
#include "pixels.h"

#include <png.h>
#include <string.h>

typedef struct decoding {
    const buffer *bytes;
    size_t position;
    uint8_t *row;
    shrinker small;
} decoding;

static void give_up(png_structp png, const char *message) {
    (void)message;
    png_longjmp(png, 1);
}

static void carry_on(png_structp png, const char *message) {
    (void)png;
    (void)message;
}

static void read_bytes(png_structp png, uint8_t *to, size_t length) {
    decoding *work = png_get_io_ptr(png);
    if (length > work->bytes->length - work->position) {
        png_error(png, "cut short");
    }
    memcpy(to, work->bytes->bytes + work->position, length);
    work->position += length;
}

static void read_pass(png_structp png, decoding *work, int top, int down, int left, int across) {
    for (int y = top; left < work->small.width && y < work->small.height; y += down) {
        png_read_row(png, work->row, NULL);
        shrinker_add(&work->small, y, left, across, work->row);
    }
}

static void read_rows(png_structp png, png_infop info, decoding *work, int most_side) {
    png_set_read_fn(png, work, read_bytes);
    png_set_user_limits(png, IMAGE_MOST_SIDE, IMAGE_MOST_SIDE);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // all but the pixels
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    bool in_order = png_get_interlace_type(png, info) == PNG_INTERLACE_NONE;
    work->small = shrinker_begin((int)png_get_image_width(png, info),
                                 (int)png_get_image_height(png, info), most_side, in_order);
    work->row = alloc_zeroed(png_get_rowbytes(png, info), 1);
    if (in_order) {
        read_pass(png, work, 0, 1, 0, 1);
    }
    for (int pass = 0; !in_order && pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        read_pass(png, work, PNG_PASS_START_ROW(pass), PNG_PASS_ROW_OFFSET(pass),
                  PNG_PASS_START_COL(pass), PNG_PASS_COL_OFFSET(pass));
    }
}

static bool try_rows(png_structp png, png_infop info, decoding *work, int most_side) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    read_rows(png, info, work, most_side);
    return true;
}

image *png_pixels_read(const buffer *bytes, int most_side) {
    png_structp png =
        alloc_check(png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, carry_on));
    png_infop info = alloc_check(png_create_info_struct(png));
    decoding work = {.bytes = bytes};
    bool whole = try_rows(png, info, &work, most_side);
    png_destroy_read_struct(&png, &info, NULL);
    free(work.row);
    return shrinker_end(&work.small, whole);
}

void png_pixels_write(const image *source, buffer *out) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)source->width,
                     .height = (png_uint_32)source->height,
                     .format = PNG_FORMAT_RGBA};
    uint8_t *plain = alloc_zeroed((size_t)source->width * (size_t)source->height, 4);
    uint8_t *to = plain;
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            uint32_t pixel = pixels_row(source, y)[x];
            uint32_t alpha = source->kind == IMAGE_OPAQUE ? 255 : pixel >> 24;
            for (int shift = 16; shift >= 0; shift -= 8) {
                uint32_t straight = alpha ? (pixel >> shift & 255) * 255 / alpha : 0;
                *to++ = (uint8_t)(straight < 255 ? straight : 255);
            }
            *to++ = (uint8_t)alpha;
        }
    }
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *packed = alloc_zeroed(length, 1);
    if (png_image_write_to_memory(&png, packed, &length, 0, plain, 0, NULL)) {
        buffer_add_bytes(out, packed, length);
    }
    free(packed);
    free(plain);
}

static void write_bytes(png_structp png, uint8_t *from, size_t length) {
    buffer_add_bytes(png_get_io_ptr(png), from, length);
}

static void write_rows(png_structp png, const image *sheet, bool grey, uint8_t *row,
                       const snl_watcher *watcher) {
    for (int y = 0; y < sheet->height && watch_carry_on(watcher, (double)y / sheet->height); y++) {
        uint8_t *to = row;
        for (int x = 0; x < sheet->width; x++) {
            color dot = color_hex(pixels_row(sheet, y)[x]);
            *to++ = (uint8_t)(grey ? (dot.r + 2 * dot.g + dot.b) / 4 : dot.r);
            if (!grey) {
                *to++ = dot.g;
                *to++ = dot.b;
            }
        }
        png_write_row(png, row);
    }
}

bool png_pixels_write_page(const image *sheet, int dots, bool grey, const snl_watcher *watcher,
                           buffer *out) {
    png_structp png =
        alloc_check(png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, carry_on));
    png_infop info = alloc_check(png_create_info_struct(png));
    uint8_t *row = alloc_zeroed((size_t)sheet->width, 3);
    volatile bool written = false;
    if (!setjmp(png_jmpbuf(png))) {
        png_set_write_fn(png, out, write_bytes, NULL);
        png_set_IHDR(png, info, (png_uint_32)sheet->width, (png_uint_32)sheet->height, 8,
                     grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
        png_uint_32 per_metre = (png_uint_32)dots * 10000 / 254;
        png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
        png_set_filter(png, 0, PNG_FILTER_SUB); // trying all five on each row is slow
        png_write_info(png, info);
        write_rows(png, sheet, grey, row, watcher);
        png_write_end(png, NULL);
        written = true;
    }
    png_destroy_write_struct(&png, &info);
    free(row);
    return written;
}
