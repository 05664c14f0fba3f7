#include "codecs.h"

#include "alloc.h"
#include "pixels.h"

#include <string.h>

// The first of the source's pixels that falls to this one of the result's.
static int start_of(int index, int source, int result) {
    return index * source / result;
}

static bool is_same_size(const shrinker *work) {
    return work->made->width == work->width && work->made->height == work->height;
}

shrinker shrinker_begin(int width, int height, int most_side, bool in_order) {
    int factor = ((width > height ? width : height) + most_side - 1) / most_side;
    image *made = image_create(IMAGE_TRANSLUCENT, (width + factor - 1) / factor,
                               (height + factor - 1) / factor);
    size_t rows = in_order || factor == 1 ? 1 : (size_t)made->height;
    return (shrinker){width, height, made, in_order,
                      alloc_zeroed(rows * (size_t)made->width * 4, sizeof(uint32_t))};
}

static uint32_t *sums_of(const shrinker *work, int row) {
    return work->sums + (work->in_order ? 0 : (size_t)row * (size_t)work->made->width * 4);
}

static void finish_row(shrinker *work, int row) {
    const image *made = work->made;
    int high =
        start_of(row + 1, work->height, made->height) - start_of(row, work->height, made->height);
    uint32_t *sums = sums_of(work, row);
    for (int x = 0; x < made->width; x++, sums += 4) {
        int wide =
            start_of(x + 1, work->width, made->width) - start_of(x, work->width, made->width);
        uint32_t count = (uint32_t)(wide * high);
        pixels_row(made, row)[x] =
            sums[3] / count << 24 | sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count;
        memset(sums, 0, 4 * sizeof *sums);
    }
}

static uint32_t premultiplied(const uint8_t *pixel, int channel) {
    return pixel[3] == 255 ? pixel[channel] : (pixel[channel] * (uint32_t)pixel[3] + 127) / 255;
}

void shrinker_add(shrinker *work, int y, int first, int step, const uint8_t *pixels) {
    const image *made = work->made;
    if (is_same_size(work)) {
        for (int x = first; x < work->width; x += step, pixels += 4) {
            pixels_row(made, y)[x] = (uint32_t)pixels[3] << 24 | premultiplied(pixels, 0) << 16 |
                                     premultiplied(pixels, 1) << 8 | premultiplied(pixels, 2);
        }
        return;
    }
    int row = ((y + 1) * made->height - 1) / work->height;
    uint32_t *sums = sums_of(work, row);
    for (int column = 0, x = first; column < made->width; column++, sums += 4) {
        for (int end = start_of(column + 1, work->width, made->width); x < end;
             x += step, pixels += 4) {
            sums[0] += premultiplied(pixels, 0);
            sums[1] += premultiplied(pixels, 1);
            sums[2] += premultiplied(pixels, 2);
            sums[3] += pixels[3];
        }
    }
    if (work->in_order && y + 1 == start_of(row + 1, work->height, made->height)) {
        finish_row(work, row);
    }
}

image *shrinker_end(shrinker *work, bool whole) {
    if (!whole) {
        image_release(work->made);
        work->made = NULL;
    }
    for (int row = 0; whole && !work->in_order && !is_same_size(work) && row < work->made->height;
         row++) {
        finish_row(work, row);
    }
    free(work->sums);
    return work->made;
}
