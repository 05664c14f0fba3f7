// Draws a snake in a pose. Its body is bent afresh wherever the canvas repaints, in short lengths,
// so it takes no memory, and a bulge or a nod repaints only its own part.
#ifndef SNAKE_PUPPET_H
#define SNAKE_PUPPET_H

#include "board_layers.h"
#include "snake_pose.h"
#include "ui.h"

typedef struct snake_puppet {
    const board_layers *layers;
    const snake_figure *figure;
    const board_place *place; // in the window
    snake_pose pose;
} snake_puppet;

void snake_puppet_draw_body(ui *gui, const snake_puppet *snake);
// These go above every body.
void snake_puppet_draw_tail(ui *gui, const snake_puppet *snake);
void snake_puppet_draw_head(ui *gui, const snake_puppet *snake);
// One of the theme's pictures in the snake's colours, if it has it. `at` and `size` are in board
// units.
void snake_puppet_draw_sprite(ui *gui, const snake_puppet *snake, sprite which, point at,
                              float size, float angle);

#endif
