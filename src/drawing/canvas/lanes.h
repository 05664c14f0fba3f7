// Four pixels at once, in the vectors of GCC and Clang, which become SSE2, NEON or WebAssembly's
// own. Each function gives just what its namesake in pixels.h does.
#ifndef LANES_H
#define LANES_H

#include <stdint.h>
#include <string.h>

enum { LANES = 4 };

typedef uint32_t pixel_lanes __attribute__((vector_size(16)));
typedef uint16_t channel_lanes __attribute__((vector_size(16)));

static inline pixel_lanes lanes_of(uint32_t each) {
    return (pixel_lanes){each, each, each, each};
}

static inline pixel_lanes lanes_load(const uint32_t *from) {
    pixel_lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

static inline void lanes_store(uint32_t *to, pixel_lanes stored) {
    memcpy(to, &stored, sizeof stored);
}

static inline pixel_lanes lanes_scale(pixel_lanes pixels, pixel_lanes amounts) {
    channel_lanes by = (channel_lanes)(amounts | amounts << 16);
    channel_lanes both = (channel_lanes)pixels;
    return (pixel_lanes)((both & 255) * by >> 8 | ((both >> 8) * by & 0xFF00));
}

static inline pixel_lanes lanes_over(pixel_lanes over, pixel_lanes under) {
    return over + lanes_scale(under, 256 - (over >> 24));
}

#endif
