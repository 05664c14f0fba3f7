// A number for every point of the board, kept on a fine lattice, so that asking what is near a
// point takes the same time however many jumps there are.
#ifndef ROUTE_FIELD_H
#define ROUTE_FIELD_H

#include "grid.h"

enum { FIELD_PER_UNIT = 10 };

typedef struct route_field {
    int width, height;
    float *values;
} route_field;

// Zero everywhere.
route_field route_field_create(grid over);
void route_field_free(route_field *spent);

// Adds `height` out to `inner` from the centre, and from there less and less out to `outer`.
void route_field_add(route_field *field, point center, float inner, float outer, float height);
// Off the board, it is as at the nearest edge.
float route_field_at(const route_field *field, point at);

#endif
