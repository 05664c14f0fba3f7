// Drawing a theme, and reading the result.
#ifndef DRAWINGS_H
#define DRAWINGS_H

#include "art.h"
#include "testing.h"

// Fails the test, with the reason, when it cannot be loaded.
art *drawings_load(const char *name);
// On white, filling a square image.
image *drawings_board(const art *look, const board_design *design, int side, board_style style,
                      board_place *place);
// Its colour is premultiplied when the image is translucent.
color drawings_pixel(const image *of, int x, int y);
bool drawings_alike(color first, color second, int within);

#endif
