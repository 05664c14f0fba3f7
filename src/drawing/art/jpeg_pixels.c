#include "jpeg_pixels.h"

#include "alloc.h"
#include "jpeg_header.h"
#include "pixels.h"
#include "shrinker.h"
#include "theme_image.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

// A camera makes about ten scans, and each costs a pass over the whole picture.
enum { EIGHTHS = 8, MOST_SCANS = 100, QUALITY = 82 };

typedef struct decoding {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    uint8_t *row;
    shrinker small;
} decoding;

static void give_up(j_common_ptr jpeg) {
    longjmp(((decoding *)jpeg->client_data)->escape, 1);
}

// For these libjpeg would make up the rest of the picture. Phones cause other, harmless warnings.
static void hear_warning(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER ||
                      code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)) {
        give_up(jpeg);
    }
}

static void count_scans(j_common_ptr jpeg) {
    if (((decoding *)jpeg->client_data)->jpeg.input_scan_number > MOST_SCANS) {
        give_up(jpeg);
    }
}

// The smallest scale from which shrinking gives nearly the size that is wanted.
static unsigned eighths_for(int side, int most_side) {
    int eighths = 1;
    for (; eighths < EIGHTHS; eighths++) {
        int scaled = (side * eighths + EIGHTHS - 1) / EIGHTHS;
        if (4 * (scaled / ((scaled + most_side - 1) / most_side)) >= 3 * most_side) {
            break;
        }
    }
    return (unsigned)eighths;
}

// Printers' inks, which are stored as how much light each leaves.
static void mix_inks(uint8_t *pixel, int count) {
    for (; count > 0; count--, pixel += 4) {
        for (int i = 0; i < 3; i++) {
            pixel[i] = (uint8_t)(pixel[i] * pixel[3] / 255);
        }
        pixel[3] = 255;
    }
}

static void read_rows(decoding *work, const buffer *bytes, int most_side) {
    struct jpeg_decompress_struct *jpeg = &work->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &work->progress;
    jpeg_mem_src(jpeg, (const uint8_t *)bytes->bytes, (unsigned long)bytes->length);
    jpeg_read_header(jpeg, TRUE);
    int side =
        (int)(jpeg->image_width > jpeg->image_height ? jpeg->image_width : jpeg->image_height);
    if (side > THEME_IMAGE_MOST_SIDE) {
        give_up((j_common_ptr)jpeg);
    }
    bool has_inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg->scale_num = eighths_for(side, most_side);
    jpeg->scale_denom = EIGHTHS;
    jpeg_start_decompress(jpeg);
    work->small =
        shrinker_begin((int)jpeg->output_width, (int)jpeg->output_height, most_side, true);
    work->row = alloc_zeroed(jpeg->output_width, 4);
    for (int y = 0; y < work->small.height; y++) {
        jpeg_read_scanlines(jpeg, &work->row, 1);
        mix_inks(work->row, has_inks ? work->small.width : 0);
        shrinker_add(&work->small, y, 0, 1, work->row);
    }
}

static bool try_rows(decoding *work, const buffer *bytes, int most_side) {
    if (setjmp(work->escape)) {
        return false;
    }
    read_rows(work, bytes, most_side);
    return true;
}

static image *turn_upright(image *stored, int orientation) {
    bool sideways = orientation >= JPEG_FIRST_SIDEWAYS;
    bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    image *made = image_create(IMAGE_TRANSLUCENT, sideways ? stored->height : stored->width,
                               sideways ? stored->width : stored->height);
    for (int y = 0; y < stored->height; y++) {
        const uint32_t *row = pixels_row(stored, from_bottom ? stored->height - 1 - y : y);
        for (int x = 0; x < stored->width; x++) {
            pixels_row(made, sideways ? x : y)[sideways ? y : x] =
                row[from_right ? stored->width - 1 - x : x];
        }
    }
    image_release(stored);
    return made;
}

image *jpeg_pixels_read(const buffer *bytes, int orientation, int most_side) {
    decoding work = {.progress.progress_monitor = count_scans};
    work.jpeg.err = jpeg_std_error(&work.errors);
    work.jpeg.client_data = &work;
    work.errors.error_exit = give_up;
    work.errors.emit_message = hear_warning;
    bool whole = try_rows(&work, bytes, most_side);
    jpeg_destroy_decompress(&work.jpeg);
    free(work.row);
    image *stored = shrinker_end(&work.small, whole);
    return stored && orientation > 1 ? turn_upright(stored, orientation) : stored;
}

void jpeg_pixels_write(const image *source, buffer *out) {
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    uint8_t *packed = NULL;
    unsigned long length = 0;
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &packed, &length);
    jpeg.image_width = (JDIMENSION)source->width;
    jpeg.image_height = (JDIMENSION)source->height;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, QUALITY, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    uint8_t *row = alloc_zeroed((size_t)source->width, 3);
    for (int y = 0; y < source->height; y++) {
        for (int i = 0; i < 3 * source->width; i++) {
            row[i] = (uint8_t)(pixels_row(source, y)[i / 3] >> (16 - i % 3 * 8));
        }
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    buffer_add_bytes(out, packed, length);
    free(packed);
    free(row);
}
