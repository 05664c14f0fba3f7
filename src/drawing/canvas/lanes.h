// Four pixels at once, in the vectors of GCC and Clang, which become SSE2, NEON or WebAssembly's
// own; or eight, with AVX2. Amounts are out of 256, as in pixels.h.
#ifndef LANES_H
#define LANES_H

#include "pixels.h"

#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
enum { LANES = 8 };
#define LANE_NUMBERS ((int_lanes){0, 1, 2, 3, 4, 5, 6, 7})
#else
enum { LANES = 4 };
#define LANE_NUMBERS ((int_lanes){0, 1, 2, 3})
#endif

typedef uint32_t pixel_lanes __attribute__((vector_size(4 * LANES)));
typedef uint16_t channel_lanes __attribute__((vector_size(4 * LANES)));
typedef int32_t int_lanes __attribute__((vector_size(4 * LANES))); // a comparison gives -1 or 0
typedef float float_lanes __attribute__((vector_size(4 * LANES)));
typedef uint64_t pair_lanes __attribute__((vector_size(4 * LANES)));

static inline pixel_lanes lanes_of(uint32_t each) {
    return (pixel_lanes){0} + each;
}

static inline pixel_lanes lanes_load(const uint32_t *from) {
    pixel_lanes pixels;
    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline void lanes_store(uint32_t *onto, pixel_lanes pixels) {
    memcpy(onto, &pixels, sizeof pixels);
}

static inline uint64_t lanes_pair(const uint8_t *at) {
    uint64_t pair;
    memcpy(&pair, at, sizeof pair);
    return pair;
}

// What differs with the number of lanes. `lanes_lesser` and `lanes_greater` give `b` where either
// is not a number. `lanes_pairs` loads pixels with the ones to their right, for half of the lanes,
// in the order from which `lanes_firsts` and `lanes_seconds` can take them in one step.
#ifdef __AVX2__

static inline bool lanes_any(pixel_lanes of) {
    return !_mm256_testz_si256((__m256i)of, (__m256i)of);
}

static inline float_lanes lanes_lesser(float_lanes a, float_lanes b) {
    return _mm256_min_ps(a, b);
}

static inline float_lanes lanes_greater(float_lanes a, float_lanes b) {
    return _mm256_max_ps(a, b);
}

static inline pixel_lanes lanes_gather(const uint32_t *from, const uint32_t *at) {
    return (pixel_lanes){from[at[0]], from[at[1]], from[at[2]], from[at[3]],
                         from[at[4]], from[at[5]], from[at[6]], from[at[7]]};
}

static inline __m256i lanes_pair_in_all(const uint8_t *at) {
    return _mm256_set1_epi64x((int64_t)lanes_pair(at));
}

static inline pixel_lanes lanes_pairs(const uint8_t *from, const uint32_t *at) {
    return (pixel_lanes)_mm256_blend_epi32(
        _mm256_blend_epi32(lanes_pair_in_all(from + at[0]), lanes_pair_in_all(from + at[1]), 0x0C),
        _mm256_blend_epi32(lanes_pair_in_all(from + at[4]), lanes_pair_in_all(from + at[5]), 0xC0),
        0xF0);
}

static inline pixel_lanes lanes_firsts(pixel_lanes a, pixel_lanes b) {
    return (pixel_lanes)_mm256_shuffle_ps((__m256)a, (__m256)b, 0x88);
}

static inline pixel_lanes lanes_seconds(pixel_lanes a, pixel_lanes b) {
    return (pixel_lanes)_mm256_shuffle_ps((__m256)a, (__m256)b, 0xDD);
}

// For the first `count` lanes, of which there is at least one.
static inline pixel_lanes lanes_load_some(const uint32_t *from, int count) {
    return (pixel_lanes)_mm256_maskload_epi32((const int *)from, (__m256i)(LANE_NUMBERS < count));
}

static inline void lanes_store_some(uint32_t *onto, int count, pixel_lanes pixels) {
    _mm256_maskstore_epi32((int *)onto, (__m256i)(LANE_NUMBERS < count), (__m256i)pixels);
}

#else

static inline bool lanes_any(pixel_lanes of) {
#ifdef __wasm_simd128__
    return __builtin_wasm_any_true_v128((signed char __attribute__((vector_size(16))))of);
#else
    return (((pair_lanes)of)[0] | ((pair_lanes)of)[1]) != 0;
#endif
}

static inline float_lanes lanes_lesser(float_lanes a, float_lanes b) {
#if defined __SSE__
    return __builtin_ia32_minps(a, b);
#elif defined __wasm_simd128__
    return __builtin_wasm_pmin_f32x4(b, a);
#else
    return (float_lanes)(((a < b) & (int_lanes)a) | (~(a < b) & (int_lanes)b));
#endif
}

static inline float_lanes lanes_greater(float_lanes a, float_lanes b) {
#if defined __SSE__
    return __builtin_ia32_maxps(a, b);
#elif defined __wasm_simd128__
    return __builtin_wasm_pmax_f32x4(b, a);
#else
    return (float_lanes)(((a > b) & (int_lanes)a) | (~(a > b) & (int_lanes)b));
#endif
}

static inline pixel_lanes lanes_gather(const uint32_t *from, const uint32_t *at) {
    return (pixel_lanes){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

static inline pixel_lanes lanes_pairs(const uint8_t *from, const uint32_t *at) {
    return (pixel_lanes)(pair_lanes){lanes_pair(from + at[0]), lanes_pair(from + at[1])};
}

static inline pixel_lanes lanes_firsts(pixel_lanes a, pixel_lanes b) {
    float_lanes early = (float_lanes)a; // as which SSE2 can shuffle them
    float_lanes late = (float_lanes)b;
    return (pixel_lanes)(float_lanes){early[0], early[2], late[0], late[2]};
}

static inline pixel_lanes lanes_seconds(pixel_lanes a, pixel_lanes b) {
    float_lanes early = (float_lanes)a;
    float_lanes late = (float_lanes)b;
    return (pixel_lanes)(float_lanes){early[1], early[3], late[1], late[3]};
}

// Of one to three pixels. One may be taken twice, and its own result is stored last.
static inline pixel_lanes lanes_load_some(const uint32_t *from, int count) {
    return (pixel_lanes){from[0], from[count > 1], from[count - 1]};
}

static inline void lanes_store_some(uint32_t *onto, int count, pixel_lanes pixels) {
    onto[count - 1] = pixels[2];
    onto[count > 1] = pixels[1];
    onto[0] = pixels[0];
}

#endif

// x, and those after it.
static inline float_lanes lanes_from(int x) {
    return __builtin_convertvector(LANE_NUMBERS + x, float_lanes);
}

static inline float_lanes lanes_abs(float_lanes of) {
    return (float_lanes)((int_lanes)of & INT32_MAX);
}

// From 0 to `most`. What is not a number becomes 0.
static inline float_lanes lanes_clamp(float_lanes of, float most) {
    return lanes_lesser(lanes_greater(of, (float_lanes){0}), (float_lanes){0} + most);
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

static inline pixel_lanes lanes_over(pixel_lanes over, pixel_lanes under) {
    return over + lanes_scale(under, 256 - (over >> 24));
}

// Lays them over the pixels from `onto` on, of which `room` may be touched.
static inline void lanes_draw(uint32_t *onto, int room, pixel_lanes over) {
    if (room >= LANES) {
        lanes_store(onto, lanes_over(over, lanes_load(onto)));
    } else {
        lanes_store_some(onto, room, lanes_over(over, lanes_load_some(onto, room)));
    }
}

static inline void lanes_fill(uint32_t *row, int x, int end, uint32_t over) {
    pixel_lanes all = lanes_of(over);
    for (; over >> 24 == 255 && x + LANES <= end; x += LANES) {
        lanes_store(row + x, all);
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

// Of channels that have a byte to spare. The result is in 256ths.
static inline channel_lanes lanes_between(channel_lanes from, channel_lanes to, channel_lanes by) {
    return from * (256 - by) + to * by;
}

// Between the four nearest pixels of each.
static inline pixel_lanes lanes_sample(const image *source, lanes_places places) {
    uint32_t at[LANES];
    lanes_store(at, (places.y >> 8) * (uint32_t)source->stride + (places.x >> 8 << 2));
    const uint8_t *above = source->pixels;
    const uint8_t *below = above + source->stride;
    pixel_lanes a = lanes_pairs(above, at);
    pixel_lanes b = lanes_pairs(above, at + 2);
    pixel_lanes c = lanes_pairs(below, at);
    pixel_lanes d = lanes_pairs(below, at + 2);
    // Drawings are mostly flat, though too seldom for eight pixels together.
    if (LANES == 4 && !lanes_any((a ^ b) | (a ^ c) | (a ^ d) | (a ^ lanes_of(a[0])))) {
        return a;
    }
    const channel_lanes corners[] = {
        (channel_lanes)lanes_firsts(a, b), (channel_lanes)lanes_seconds(a, b),
        (channel_lanes)lanes_firsts(c, d), (channel_lanes)lanes_seconds(c, d)};
    channel_lanes across = (channel_lanes)((places.x & 255) | places.x << 24 >> 8);
    channel_lanes down = (channel_lanes)((places.y & 255) | places.y << 24 >> 8);
    channel_lanes low =
        lanes_between(lanes_between(corners[0] & 255, corners[1] & 255, across) >> 8,
                      lanes_between(corners[2] & 255, corners[3] & 255, across) >> 8, down);
    channel_lanes high =
        lanes_between(lanes_between(corners[0] >> 8, corners[1] >> 8, across) >> 8,
                      lanes_between(corners[2] >> 8, corners[3] >> 8, across) >> 8, down);
    return (pixel_lanes)(low >> 8 | (high & 0xFF00));
}

static inline uint32_t lanes_mask_pair(const uint8_t *at) {
    return (uint32_t)(at[0] | at[1] << 8);
}

// The same of a mask, as shares of the amounts.
static inline pixel_lanes lanes_sample_mask(const image *mask, lanes_places places,
                                            pixel_lanes amounts) {
    pixel_lanes at = (places.y >> 8) * (uint32_t)mask->stride + (places.x >> 8);
    pixel_lanes square = {0};
    for (int lane = 0; lane < LANES; lane++) {
        const uint8_t *above = (const uint8_t *)mask->pixels + at[lane];
        square[lane] = lanes_mask_pair(above) | lanes_mask_pair(above + mask->stride) << 16;
    }
    if (!lanes_any(~square)) {
        return amounts;
    }
    pixel_lanes row = lanes_mix(square & 0xFFFF, square >> 16, places.y & 255);
    pixel_lanes cover = lanes_mix(row & 255, row >> 8, places.x & 255);
    return (cover + (cover >> 7)) * amounts >> 8;
}

#endif
