// A board made ready to come alive: the ground as one picture, what goes above the snakes as small
// cut-outs, and all that is needed to bend the snakes between them. So it holds no more full-size
// pictures than a still board does.
#ifndef BOARD_LAYERS_H
#define BOARD_LAYERS_H

#include "snake_art.h"

typedef struct cutout {
    image *picture;
    point at; // on the ground's picture
} cutout;

typedef struct cutout_list {
    cutout *items;
    size_t count, capacity;
} cutout_list;

// Finding routes is slow, so the layers of one board share them. Any thread may release them.
typedef struct shared_routes shared_routes;
shared_routes *shared_routes_retain(shared_routes *shared);
void shared_routes_release(shared_routes *shared);

typedef struct board_layers {
    art *look;
    board_place place; // on the ground's picture
    shared_routes *jumps;
    image *ground;
    cutout_list overlay, lettering;
    snake_figure *snakes;
    int snake_count;
    snake_costume costumes[ROUTE_COLORS];
} board_layers;

// As much of the board as falls on a picture of that size. `known` is the routes of earlier layers
// of this design, or NULL. Returns NULL when called off.
board_layers *board_layers_create(art *look, const board_design *design, const board_place *place,
                                  int width, int height, board_style style, shared_routes *known,
                                  const snl_watcher *watcher);
void board_layers_destroy(board_layers *spent);

#endif
