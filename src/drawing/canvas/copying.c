#include "copying.h"

#include "lanes.h"
#include "wide.h"

enum { ROWS_AHEAD = 6, LONGEST_FETCH = 512 };
static const uint32_t ALPHA = 0xFF000000;

// Rounded to the nearest, and at most 255, as pixman has it.
static inline channel_lanes blend(channel_lanes over, channel_lanes under, channel_lanes left) {
    channel_lanes product = under * left + 128;
    channel_lanes sum = over + ((product + (product >> 8)) >> 8);
    return (sum | -(sum >> 8)) & 255;
}

static inline pixel_lanes laid_over(pixel_lanes over, pixel_lanes under) {
    channel_lanes left = (channel_lanes)(~over >> 24 | ~over >> 24 << 16);
    channel_lanes top = (channel_lanes)over;
    channel_lanes bottom = (channel_lanes)under;
    return (pixel_lanes)(blend(top & 255, bottom & 255, left) | blend(top >> 8, bottom >> 8, left)
                                                                    << 8);
}

static void blend_row(uint32_t *to, const uint32_t *from, int width) {
    int x = 0;
    for (; x + LANES <= width; x += LANES) {
        pixel_lanes over = lanes_load(from + x);
        if (!lanes_any(~over & ALPHA)) {
            lanes_store(to + x, over);
        } else if (lanes_any(over)) {
            lanes_store(to + x, laid_over(over, lanes_load(to + x)));
        }
    }
    if (x < width) {
        int rest = width - x;
        lanes_store_some(to + x, rest,
                         laid_over(lanes_load_some(from + x, rest), lanes_load_some(to + x, rest)));
    }
}

static void copy_row(uint32_t *to, const uint32_t *from, int width) {
    int x = 0;
    for (; x + LANES <= width; x += LANES) {
        lanes_store(to + x, lanes_load(from + x) | ALPHA);
    }
    for (; x < width; x++) {
        to[x] = from[x] | ALPHA;
    }
}

void WIDE_TOO(copying_draw)(image *onto, const image *source, point at) {
    rect seen =
        rect_overlap((rect){at.x, at.y, (float)source->width, (float)source->height}, onto->clip);
    if (!(seen.w > 0 && seen.h > 0)) {
        return;
    }
    rect own = rect_moved(seen, -at.x, -at.y);
    rect solid = rect_overlap(own, source->solid);
    bool is_solid = solid.w == own.w && solid.h == own.h;
    int width = (int)seen.w;
    int height = (int)seen.h;
    uint32_t *to = pixels_row(onto, (int)seen.y) + (int)seen.x;
    const uint32_t *from = pixels_row(source, (int)own.y) + (int)own.x;
    ptrdiff_t to_step = onto->stride / 4;
    ptrdiff_t from_step = source->stride / 4;
    // The processor sees a long row coming by itself, but not the next of many short ones.
    for (int y = -ROWS_AHEAD; y < height; y++) {
        int ahead = y + ROWS_AHEAD;
        if (ahead < height && width <= LONGEST_FETCH) {
            pixels_fetch(from + ahead * from_step, width);
            pixels_fetch(to + ahead * to_step, width);
        }
        if (y >= 0) {
            (is_solid ? copy_row : blend_row)(to + y * to_step, from + y * from_step, width);
        }
    }
}
