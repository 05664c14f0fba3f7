// The outline of one square of the winding path. It has a notch where the path comes in, a point
// where it goes on, and a wall on every other side.
#ifndef SQUARE_SHAPE_H
#define SQUARE_SHAPE_H

#include "grid.h"
#include "picture.h"

typedef enum side { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_NONE } side;

typedef struct square_shape {
    side entry, exit;
} square_shape;

// How far a shape may reach outside its square, in board units.
#define SQUARE_OVERHANG 0.2f
// How far down the square the path crosses its left and right sides.
#define SQUARE_CROSSING 0.56f

square_shape square_shape_of(grid of, int square);
// Whether the side is neither the entry nor the exit.
bool square_shape_has_wall(square_shape of, side which);
// A picture of it, to be freed, that spans the square and its overhang. It is filled in the main
// paint and edged in the accent. `rounding` and `edge_width` are in board units.
picture square_shape_picture(square_shape of, float rounding, float edge_width);

#endif
