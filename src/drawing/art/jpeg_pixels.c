#include "codecs.h"

#include "alloc.h"
#include "image_check.h"
#include "pixels.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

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
    int kept; // of the eight frequencies each way in a block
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

// Printers' inks, which are stored as how much light each leaves. Real inks are duller than pure
// colours, so a pixel is a blend of how each overprint of them looks on coated paper.
static void mix_inks(uint8_t *pixel, int count) {
    // A bit each for cyan, magenta and yellow.
    static const uint8_t OVERPRINTS[8][3] = {{255, 255, 255}, {0, 174, 239}, {236, 0, 140},
                                             {46, 49, 146},   {255, 242, 0}, {0, 166, 81},
                                             {237, 28, 36},   {54, 54, 57}};
    static const uint8_t BLACK[3] = {35, 31, 32};
    for (; count > 0; count--, pixel += 4) {
        float light[3] = {0};
        for (int inks = 0; inks < 8; inks++) {
            float share = 1;
            for (int i = 0; i < 3; i++) {
                share *= (float)(inks >> i & 1 ? 255 - pixel[i] : pixel[i]) / 255;
            }
            for (int i = 0; i < 3; i++) {
                light[i] += share * (float)OVERPRINTS[inks][i];
            }
        }
        for (int i = 0; i < 3; i++) {
            pixel[i] =
                (uint8_t)(light[i] * mixf(BLACK[i], 255, (float)pixel[3] / 255) / 255 + 0.5f);
        }
        pixel[3] = 255;
    }
}

// Each scan of a progressive JPEG adds to every block, so libjpeg asks for room for all 64
// frequencies of them all. This store keeps only those that outlast the shrinking. Of the others it
// keeps whether they are zero, which is all that it takes to follow a later scan.
struct jvirt_barray_control {
    size_t width; // in blocks
    size_t kept;
    uint64_t *nonzero;
    JCOEF *low;
    JBLOCKARRAY lent;    // the rows that libjpeg has in hand, in full
    size_t first, count; // of those, when it may have changed them
};

static jvirt_barray_ptr open_store(j_common_ptr jpeg, int pool, boolean zeroed, JDIMENSION width,
                                   JDIMENSION height, JDIMENSION most_lent) {
    (void)zeroed;
    const decoding *work = jpeg->client_data;
    // Colour often has half as many blocks each way, and each then gives twice as many pixels.
    int stretch = width * DCTSIZE < work->jpeg.image_width ? 2 : 1;
    size_t kept = (size_t)clampi(stretch * work->kept, 1, DCTSIZE);
    size_t blocks = (size_t)width * height;
    size_t bytes = blocks * (sizeof(uint64_t) + kept * kept * sizeof(JCOEF));
    uint64_t *room = memset(jpeg->mem->alloc_large(jpeg, pool, bytes), 0, bytes);
    jvirt_barray_ptr store = jpeg->mem->alloc_small(jpeg, pool, sizeof *store);
    *store = (struct jvirt_barray_control){
        .width = width,
        .kept = kept,
        .nonzero = room,
        .low = (JCOEF *)(room + blocks),
        .lent = jpeg->mem->alloc_barray(jpeg, pool, width, most_lent)};
    return store;
}

static void take_back(jvirt_barray_ptr store, size_t at, const JCOEF *block) {
    size_t kept = store->kept;
    for (size_t row = 0; row < DCTSIZE; row++, block += DCTSIZE) {
        uint64_t halves[2];
        memcpy(halves, block, sizeof halves);
        bool empty = !(halves[0] | halves[1]);
        for (size_t k = 0; !empty && k < DCTSIZE; k++) {
            store->nonzero[at] |= (uint64_t)(block[k] != 0) << (row * DCTSIZE + k);
        }
        for (size_t k = 0; row < kept && k < kept; k++) {
            store->low[(at * kept + row) * kept + k] = block[k];
        }
    }
}

static void lend(jvirt_barray_ptr store, size_t at, bool refining, JCOEF *block) {
    size_t kept = store->kept;
    JCOEF *next = block;
    for (uint64_t rest = refining ? store->nonzero[at] : 0; rest; rest >>= 1) {
        *next++ = (JCOEF)(rest & 1);
    }
    for (size_t row = 0; row < kept; row++) {
        for (size_t k = 0; k < kept; k++) {
            block[row * DCTSIZE + k] = store->low[(at * kept + row) * kept + k];
        }
    }
}

static JBLOCKARRAY lend_rows(j_common_ptr jpeg, jvirt_barray_ptr store, JDIMENSION first,
                             JDIMENSION count, boolean for_a_scan) {
    for (size_t y = 0; y < store->count; y++) {
        for (size_t x = 0; x < store->width; x++) {
            take_back(store, (store->first + y) * store->width + x, store->lent[y][x]);
        }
    }
    store->first = first;
    store->count = for_a_scan ? count : 0;
    const struct jpeg_decompress_struct *scan = &((decoding *)jpeg->client_data)->jpeg;
    bool refining = for_a_scan && scan->Ah > 0 && scan->Ss > 0;
    for (size_t y = 0; y < count; y++) {
        memset(store->lent[y], 0, store->width * sizeof(JBLOCK));
        for (size_t x = 0; x < store->width; x++) {
            lend(store, (first + y) * store->width + x, refining, store->lent[y][x]);
        }
    }
    return store->lent;
}

static void read_rows(decoding *work, const buffer *bytes, int most_side) {
    struct jpeg_decompress_struct *jpeg = &work->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &work->progress;
    jpeg_mem_src(jpeg, (const uint8_t *)bytes->bytes, (unsigned long)bytes->length);
    jpeg_read_header(jpeg, TRUE);
    int side =
        (int)(jpeg->image_width > jpeg->image_height ? jpeg->image_width : jpeg->image_height);
    if (side > IMAGE_MOST_SIDE) {
        give_up((j_common_ptr)jpeg);
    }
    bool has_inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg->scale_num = eighths_for(side, most_side);
    jpeg->scale_denom = EIGHTHS;
    work->kept = (EIGHTHS * most_side + side - 1) / side;
    if (work->kept < EIGHTHS) {
        jpeg->mem->request_virt_barray = open_store;
        jpeg->mem->access_virt_barray = lend_rows;
        jpeg->do_block_smoothing = FALSE;
    }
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

image *jpeg_pixels_read(const buffer *bytes, int most_side) {
    decoding work = {.progress.progress_monitor = count_scans};
    work.jpeg.err = jpeg_std_error(&work.errors);
    work.jpeg.client_data = &work;
    work.errors.error_exit = give_up;
    work.errors.emit_message = hear_warning;
    bool whole = try_rows(&work, bytes, most_side);
    jpeg_destroy_decompress(&work.jpeg);
    free(work.row);
    return shrinker_end(&work.small, whole);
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
