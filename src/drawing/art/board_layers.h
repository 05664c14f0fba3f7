// A board made ready to come alive: the ground as one picture, what goes above the snakes as small
// cut-outs, and all that is needed to bend the snakes between them. So it holds no more full-size
// pictures than a still board does.
#ifndef BOARD_LAYERS_H
#define BOARD_LAYERS_H

#include "art.h"
#include "ribbon.h"

// The pieces that a moving snake is put together from. What comes back is the caller's to free.

// In board units.
#define SNAKE_OUTLINE_WIDTH 0.024f
#define SNAKE_SHADOW_DROP 0.065f
// How many ribs of a crowded tail are drawn again, on top.
#define SNAKE_CROWDED_TAIL_RIBS 10

// A cut across a body at rest, in board units.
typedef struct snake_rib {
    ribbon_rib cut;
    float distance; // from the head
} snake_rib;

typedef struct snake_figure {
    const route *way;
    snake_rib *ribs;
    int rib_count;
    rect bounds; // of its route, in board units, like the sizes
    float head_size, head_angle;
    float tail_size, tail_angle;
} snake_figure;

// The pictures for snakes of one colour.
typedef struct snake_costume {
    image *skin, *shadow;
    image *head;
    color outline;
} snake_costume;

snake_figure snake_figure_of(const art *look, const route *snake);
snake_costume snake_costume_of(const art *look, int hue, float cell);
// A square picture for squares of that size, with detail to spare for being turned and swollen.
// NULL when the theme has none.
image *snake_sprite(const art *look, sprite which, int hue, float cell);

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
    board_style style;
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

// The share of a square's height that its number has, from the top. Any label is below that.
float art_number_depth(const art *look, const board_design *design, const board_place *place,
                       board_style style, int square);

#endif
