// Work on the pixels of translucent images.
#ifndef PIXELS_H
#define PIXELS_H

#include "image.h"

static inline uint32_t *pixels_row(const image *of, int y) {
    return (uint32_t *)of->pixels + (size_t)y * (size_t)of->stride / 4;
}

// Asks the memory for pixels that will soon be wanted.
static inline void pixels_fetch(const uint32_t *first, int count) {
    enum { CACHE_LINE_PIXELS = 16 };
    for (int i = 0; i < count; i += CACHE_LINE_PIXELS) {
        __builtin_prefetch(first + i);
    }
    __builtin_prefetch(first + count);
    __asm__ volatile(""); // or GCC drops the call, as having no effect
}

// Amounts are out of 256. Two channels are worked on at a time.
static inline uint32_t pixel_scale(uint32_t pixel, uint32_t amount) {
    return ((pixel & 0xFF00FF) * amount >> 8 & 0xFF00FF) |
           ((pixel >> 8 & 0xFF00FF) * amount & 0xFF00FF00);
}

static inline uint32_t pixel_over(uint32_t over, uint32_t under) {
    return over + pixel_scale(under, 256 - (over >> 24));
}

static inline uint32_t pixel_of(color plain) {
    uint32_t solid = 0xFF000000 | (uint32_t)plain.r << 16 | (uint32_t)plain.g << 8 | plain.b;
    return pixel_scale(solid, plain.a + 1u);
}

// With a spare byte after each channel, all four can be multiplied at once.
static inline uint64_t pixel_spread(uint32_t pixel) {
    return (pixel | (uint64_t)pixel << 24) & UINT64_C(0x00FF00FF00FF00FF);
}

static inline uint64_t pixel_spread_mix(uint64_t from, uint64_t to, uint32_t amount) {
    return (from * (256 - amount) + to * amount) >> 8 & UINT64_C(0x00FF00FF00FF00FF);
}

static inline uint32_t pixel_gather(uint64_t spread) {
    return (uint32_t)(spread | spread >> 24);
}

static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t amount) {
    return pixel_gather(pixel_spread_mix(pixel_spread(from), pixel_spread(to), amount));
}

// Between the four nearest pixels. Past an edge it is as at the edge.
static inline uint32_t pixels_sample(const image *source, float x, float y) {
    int fine_x = clampi((int)(x * 256) - 128, 0, (source->width - 1) * 256);
    int fine_y = clampi((int)(y * 256) - 128, 0, (source->height - 1) * 256);
    uint32_t across = (uint32_t)fine_x & 255;
    uint32_t down = (uint32_t)fine_y & 255;
    const uint32_t *above = pixels_row(source, fine_y >> 8) + (fine_x >> 8);
    const uint32_t *below = pixels_row(source, (fine_y >> 8) + (down > 0)) + (fine_x >> 8);
    uint32_t corners[] = {above[0], above[across > 0], below[0], below[across > 0]};
    if (corners[0] == corners[1] && corners[2] == corners[3] && corners[0] == corners[2]) {
        return corners[0];
    }
    return pixel_gather(pixel_spread_mix(
        pixel_spread_mix(pixel_spread(corners[0]), pixel_spread(corners[1]), across),
        pixel_spread_mix(pixel_spread(corners[2]), pixel_spread(corners[3]), across), down));
}

// The area must be of whole pixels, and lie inside.
bool pixels_are_opaque(const image *of, rect area);
// A copy with each side divided by `factor`, rounding up.
image *pixels_shrunk(const image *source, int factor);
// A copy in which pure red, green and blue have become these opaque colours, and blends of them
// blends of these.
image *pixels_recolored(const image *source, color red, color green, color blue);
// Keeps only the shape, and fills it with one colour.
void pixels_flatten(image *changed, color fill);
// Turns what is dark to black and the rest to white.
void pixels_bleach(image *changed);
// Draws `source` only where `onto` already has something. It must lie wholly inside.
void pixels_draw_atop(image *onto, const image *source, int x, int y);

#endif
