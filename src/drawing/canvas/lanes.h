// Four pixels at once, in the vectors of GCC and Clang, which become SSE2, NEON or WebAssembly's
// own. Amounts are out of 256, as in pixels.h.
#ifndef LANES_H
#define LANES_H

#include "pixels.h"

#include <string.h>

enum { LANES = 4 };

typedef uint32_t pixel_lanes __attribute__((vector_size(16)));
typedef uint16_t channel_lanes __attribute__((vector_size(16)));
typedef int32_t int_lanes __attribute__((vector_size(16))); // a comparison gives -1 or 0
typedef float float_lanes __attribute__((vector_size(16)));
typedef uint64_t pair_lanes __attribute__((vector_size(16)));

static inline pixel_lanes lanes_of(uint32_t each) {
    return (pixel_lanes){each, each, each, each};
}

// x, and the three after it.
static inline float_lanes lanes_from(int x) {
    return __builtin_convertvector((int_lanes){0, 1, 2, 3} + x, float_lanes);
}

static inline bool lanes_any(pixel_lanes of) {
    return (((pair_lanes)of)[0] | ((pair_lanes)of)[1]) != 0;
}

static inline float_lanes lanes_abs(float_lanes of) {
    return (float_lanes)((int_lanes)of & INT32_MAX);
}

// From 0 to `most`. What is not a number becomes 0.
static inline float_lanes lanes_clamp(float_lanes of, float most) {
    int_lanes above = of > most;
    int_lanes limit = (int_lanes)(float_lanes){most, most, most, most};
    return (float_lanes)((above & limit) | (~above & (of > 0) & (int_lanes)of));
}

static inline pixel_lanes lanes_whole(float_lanes of, float most) {
    return (pixel_lanes) __builtin_convertvector(lanes_clamp(of, most), int_lanes);
}

static inline pixel_lanes lanes_scale(pixel_lanes pixels, pixel_lanes amounts) {
    channel_lanes by = (channel_lanes)(amounts | amounts << 16);
    channel_lanes both = (channel_lanes)pixels;
    return (pixel_lanes)((both & 255) * by >> 8 | ((both >> 8) * by & 0xFF00));
}

static inline pixel_lanes lanes_mix(pixel_lanes from, pixel_lanes to, pixel_lanes amounts) {
    channel_lanes by = (channel_lanes)(amounts | amounts << 16);
    channel_lanes first = (channel_lanes)from;
    channel_lanes second = (channel_lanes)to;
    return (pixel_lanes)(((first & 255) * (256 - by) + (second & 255) * by) >> 8 |
                         (((first >> 8) * (256 - by) + (second >> 8) * by) & 0xFF00));
}

// Lays them over the pixels from `onto` on, of which `room` may be touched.
static inline void lanes_draw(uint32_t *onto, int room, pixel_lanes over) {
    if (room >= LANES) {
        pixel_lanes under;
        memcpy(&under, onto, sizeof under);
        under = over + lanes_scale(under, 256 - (over >> 24));
        memcpy(onto, &under, sizeof under);
        return;
    }
    int second = room > 1; // with less room, a pixel is taken twice, and its own result stored last
    pixel_lanes under = {onto[0], onto[second], onto[room - 1]};
    under = over + lanes_scale(under, 256 - (over >> 24));
    onto[room - 1] = under[2];
    onto[second] = under[1];
    onto[0] = under[0];
}

static inline void lanes_fill(uint32_t *row, int x, int end, uint32_t over) {
    pixel_lanes all = lanes_of(over);
    for (; over >> 24 == 255 && x + LANES <= end; x += LANES) {
        memcpy(row + x, &all, sizeof all);
    }
    for (; over && x < end; x += LANES) {
        lanes_draw(row + x, end - x, all);
    }
}

// Places in an image that has at least two pixels each way, in 256ths of a pixel from the middle of
// its first. Past an edge it is as at the edge.
typedef struct lanes_places {
    pixel_lanes x, y;
} lanes_places;

static inline lanes_places lanes_place(const image *in, float_lanes x, float_lanes y) {
    return (lanes_places){lanes_whole(x * 256 - 128, (float)(in->width - 1) * 256 - 1),
                          lanes_whole(y * 256 - 128, (float)(in->height - 1) * 256 - 1)};
}

static inline uint64_t lanes_pair(const uint8_t *at) {
    uint64_t pair;
    memcpy(&pair, at, sizeof pair);
    return pair;
}

// Two of the places' pixels, each with the one to its right.
static inline pixel_lanes lanes_pairs(const uint8_t *first, const uint8_t *second) {
    return (pixel_lanes)(pair_lanes){lanes_pair(first), lanes_pair(second)};
}

static inline pixel_lanes lanes_between(pixel_lanes a, pixel_lanes b, pixel_lanes across) {
    float_lanes early = (float_lanes)a; // as which SSE2 can shuffle them in one step
    float_lanes late = (float_lanes)b;
    return lanes_mix((pixel_lanes)(float_lanes){early[0], early[2], late[0], late[2]},
                     (pixel_lanes)(float_lanes){early[1], early[3], late[1], late[3]}, across);
}

// Between the four nearest pixels of each.
static inline pixel_lanes lanes_sample(const image *source, lanes_places places) {
    pixel_lanes at = (places.y >> 8) * (uint32_t)source->stride + (places.x >> 8 << 2);
    const uint8_t *above = source->pixels;
    const uint8_t *below = above + source->stride;
    pixel_lanes a = lanes_pairs(above + at[0], above + at[1]);
    pixel_lanes b = lanes_pairs(above + at[2], above + at[3]);
    pixel_lanes c = lanes_pairs(below + at[0], below + at[1]);
    pixel_lanes d = lanes_pairs(below + at[2], below + at[3]);
    if (!lanes_any((a ^ b) | (a ^ c) | (a ^ d) |
                   (a ^ lanes_of(a[0])))) { // drawings are mostly flat
        return a;
    }
    return lanes_mix(lanes_between(a, b, places.x & 255), lanes_between(c, d, places.x & 255),
                     places.y & 255);
}

static inline uint32_t lanes_mask_square(const image *mask, uint32_t offset) {
    const uint8_t *above = (const uint8_t *)mask->pixels + offset;
    const uint8_t *below = above + mask->stride;
    return (uint32_t)(above[0] | above[1] << 8) | (uint32_t)(below[0] | below[1] << 8) << 16;
}

// The same of a mask, as shares of the amounts.
static inline pixel_lanes lanes_sample_mask(const image *mask, lanes_places places,
                                            pixel_lanes amounts) {
    pixel_lanes at = (places.y >> 8) * (uint32_t)mask->stride + (places.x >> 8);
    pixel_lanes square = {lanes_mask_square(mask, at[0]), lanes_mask_square(mask, at[1]),
                          lanes_mask_square(mask, at[2]), lanes_mask_square(mask, at[3])};
    if (!lanes_any(~square)) {
        return amounts;
    }
    pixel_lanes row = lanes_mix(square & 0xFFFF, square >> 16, places.y & 255);
    pixel_lanes cover = lanes_mix(row & 255, row >> 8, places.x & 255);
    return (cover + (cover >> 7)) * amounts >> 8;
}

#endif
