// Where in its square each jump begins and ends.
#ifndef ROUTE_ENDS_H
#define ROUTE_ENDS_H

#include "grid.h"

typedef struct route_end {
    int square;
    point at;
    float radius;
} route_end;

// Two for each of the board's jumps, `from` then `to`, in the board's order. To be freed.
route_end *route_ends_place(const board_design *design);

float distance_to_segment(point at, point from, point to);

#endif
