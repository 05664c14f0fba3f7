// Any outline, as straight edges, filled with smooth borders.
#ifndef POLYGON_H
#define POLYGON_H

#include "image.h"

enum { RAMP_LENGTH = 256 };

// Pixels are premultiplied.
typedef struct polygon_ink {
    uint32_t solid;
    const uint32_t *ramp; // a gradient, in place of that
    bool is_radial;
    transform onto_ramp; // from the image to where the ramp runs from 0 to 1: along x, or outwards
    bool even_odd;       // what is inside twice is outside
} polygon_ink;

// Begin with only `onto` set, which must not be a mask.
typedef struct polygon {
    image *onto;
    struct polygon_edge *edges;
    size_t count, capacity;
    struct polygon_cell *cells;
    uint64_t *crossed;
    size_t cell_count;
} polygon;

// The edges may come in any order, but must make closed rings.
void polygon_add_edge(polygon *to, point from, point end);
// Draws it, and takes its edges away.
void polygon_fill(polygon *filled, const polygon_ink *ink);
void polygon_free(polygon *spent);

#endif
