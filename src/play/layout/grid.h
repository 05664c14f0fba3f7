// Where the squares are. In board units a square is 1 wide and (0, 0) is the grid's top left.
#ifndef GRID_H
#define GRID_H

#include "design.h"
#include "geometry.h"

typedef struct grid {
    int squares, columns, rows;
    bool starts_right;
    bool crested; // it needs room above its frame
} grid;

grid grid_of(const board_design *design);
// The board's own columns, unless it is so long and thin that its squares would be specks.
int grid_columns_for_play(const board_design *design);
// Square 1 is in a bottom corner, and rows alternate direction.
point grid_center(grid of, int square);
// 0 when there is none.
int grid_square_at(grid of, point at);

// Where a special's sign stands, from the square's top left corner; empty on other squares. A sign
// keeps to a corner when a label or the end of a jump needs the rest.
rect sign_spot(const board_design *design, int square);
// The first step of a walk forward or back from there, in board units; else zero.
point sign_heading(const board_design *design, int square);

// A grid put on a page or a window, in whole pixels unless there are more rows than pixels.
typedef struct board_place {
    grid grid;
    point origin;  // of the grid
    float cell;    // the side of a square
    float margin;  // the frame's thickness
    rect porthole; // of a board that is zoomed in, the frame that it is seen through; else empty
} board_place;

// As large as fits, frame included, in the middle of `area`.
board_place board_place_fit(grid of, rect area);
// The outside of the frame, or of the porthole.
rect board_place_frame(const board_place *place);
// The frame, with the crest if there is one.
rect board_place_bounds(const board_place *place);
// The room for a crest, on the top of the frame.
rect board_place_crest(const board_place *place);
rect board_place_square(const board_place *place, int square);
point board_place_to_pixels(const board_place *place, point units);
point board_place_to_units(const board_place *place, point pixels);

#endif
