// Shrinks a picture while it is decoded, so that the whole of it is never in memory.
#ifndef SHRINKER_H
#define SHRINKER_H

#include "image.h"

typedef struct shrinker {
    int width, height; // of the source
    image *made;
    bool in_order;
    uint32_t *sums; // four to a pixel: of one row when the source's come in order, or else of all
} shrinker;

// Each side is divided by the least whole number that brings both within `most_side`.
shrinker shrinker_begin(int width, int height, int most_side, bool in_order);
// Takes the pixels of row `y` at first, first + step and so on, as bytes R, G, B, A.
void shrinker_add(shrinker *work, int y, int first, int step, const uint8_t *pixels);
// Gives the picture if it is whole, and otherwise NULL. A zeroed shrinker may be ended.
image *shrinker_end(shrinker *work, bool whole);

#endif
