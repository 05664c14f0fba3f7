// The way that each snake and ladder takes across the board, in board units. Routes depend on the
// board alone, so it looks the same at every size, in every theme and on paper. They never change,
// and may be read from several threads.
#ifndef ROUTE_H
#define ROUTE_H

#include "grid.h"
#include "watch.h"

// Snakes that touch have different colours, for as long as this many are enough.
#define ROUTE_COLORS 6

// How far from the end of a jump another must keep, so that the end shows.
#define ROUTE_HEAD_RADIUS 0.26f // at its largest
#define ROUTE_TAIL_RADIUS 0.1f
#define ROUTE_LADDER_RADIUS 0.18f

// On a square that has both, the end of a jump keeps above this, to leave room for the label.
#define ROUTE_LABEL_TOP 0.55f

typedef struct route {
    snl_jump jump;
    float length;
    float width;       // of a snake's body at its thickest, or across a ladder's rails
    float head_radius; // of a snake, which is less where it has to share its square
    int rungs;         // of a ladder; 0 for a snake
    int color;         // of a snake, below ROUTE_COLORS
    bool slim;         // to leave room for words
    // Whether no way was found to keep the others off its first end, and off its last.
    bool crowded[2];
    int point_count;
    point *points; // evenly spaced, from jump.from to jump.to
} route;

typedef struct routes routes;

routes *routes_create(const board_design *design);
// Returns NULL when it is called off.
routes *routes_create_watched(const board_design *design, const snl_watcher *watcher);
// A copy for oblong squares, `stretch` wide and high. Jumps get longer, and no wider.
routes *routes_stretched(const routes *all, point stretch);
void routes_destroy(routes *spent);

// In the order of drawing: ladders, then snakes.
int routes_count(const routes *all);
const route *routes_get(const routes *all, int index);
// NULL when no jump starts on the square.
const route *routes_from(const routes *all, int square);
// The one that is drawn on the point, or else one close by, or NULL.
const route *routes_near(const routes *all, point units);

bool route_is_snake(const route *of);
// `along` is the share of the length, from 0 at jump.from to 1 at jump.to.
point route_at(const route *of, float along);
// The direction of travel there, as an angle.
float route_heading(const route *of, float along);

#endif
