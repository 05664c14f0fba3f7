// The steps of laying routes, for route.c.
#ifndef ROUTE_PARTS_H
#define ROUTE_PARTS_H

#include "route.h"

// A number for every point of the board, kept on a fine lattice, so that asking what is near a
// point takes the same time however many jumps there are.
enum { FIELD_PER_UNIT = 10 };

typedef struct route_field {
    int width, height;
    float *values;
} route_field;

// Zero everywhere. Its values are to be freed.
route_field route_field_create(grid over);

// Adds `height` out to `inner` from the centre, and from there less and less out to `outer`.
void route_field_add(route_field *field, point center, float inner, float outer, float height);
// Off the board, it is as at the nearest edge.
float route_field_at(const route_field *field, point at);

// Where in its square a jump begins or ends.
typedef struct route_end {
    int square;
    point at;
    float radius;
} route_end;

// Two for each of the board's jumps, `from` then `to`, in the board's order. To be freed.
route_end *route_ends_place(const board_design *design);

float distance_to_segment(point at, point from, point to);

// Gives the snake its points and length: a wave from head to tail, bent to stay on the board and
// where the cost is low.
void route_snake_wind(route *snake, point head, point tail, grid within, const route_field *costs);
// Gives any jump the points and length of a smooth curve from the first control to the last.
void route_follow_controls(route *jump, const point *controls, int last);

// Lays again, slim, each of the routes that leaves a label too little room. It may be called off.
void route_thread_all(route *list, int count, const board_design *design,
                      const snl_watcher *watcher);

#endif
