// The generator of <snl/die.h>, inline for the simulation's inner loop.
#ifndef SNL_DRAW_H
#define SNL_DRAW_H

#include <snl/die.h>

static inline uint64_t snl_draw(snl_generator *generator) {
    uint64_t mixed = generator->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ (mixed >> 31);
}

static inline int snl_draw_below(snl_generator *generator, int count) {
    uint32_t range = (uint32_t)count;
    for (;;) {
        uint64_t scaled = (snl_draw(generator) >> 32) * range;
        uint32_t fraction = (uint32_t)scaled;
        // Dropping the lowest 2^32 mod range fractions leaves each face the same share. The first
        // test only spares the division.
        if (fraction >= range || fraction >= (0U - range) % range) {
            return (int)(scaled >> 32);
        }
    }
}

#endif
