// The outline of one square of the winding path. It has a notch where the path comes in, a point
// where it goes on, and a wall on every other side.
#ifndef SQUARE_SHAPE_H
#define SQUARE_SHAPE_H

#include "grid.h"
#include "image.h"

typedef enum side { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_NONE } side;

typedef struct square_shape {
    side entry, exit;
} square_shape;

// How far down the square the path crosses its left and right sides.
#define SQUARE_CROSSING 0.56f

square_shape square_shape_of(grid of, int square);
// Whether the side is neither the entry nor the exit.
bool square_shape_has_wall(square_shape of, side which);
// In pure red, with its lower rim in green and its edge in blue, for pixels_recolored. The square
// is in the middle of the image, `cell` pixels wide. `rounding` and `edge_width` are in board
// units.
image *square_shape_render(square_shape of, float cell, float rounding, float edge_width);

#endif
