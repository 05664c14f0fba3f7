// The pieces that a moving snake is put together from. What comes back is the caller's to free.
#ifndef SNAKE_ART_H
#define SNAKE_ART_H

#include "art.h"
#include "ribbon.h"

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

#endif
