// A board is drawn in parts, so that its snakes can move while its numbers stay on top.
#ifndef BOARD_PARTS_H
#define BOARD_PARTS_H

#include "art.h"

enum {
    BOARD_GROUND = 1,    // the frame, the squares and the ladders
    BOARD_SNAKES = 2,    // lying still
    BOARD_OVERLAY = 4,   // what shows above their bodies: turning arrows, crowded ends of ladders
    BOARD_LETTERING = 8, // numbers and labels
    BOARD_PICTURES = BOARD_GROUND | BOARD_SNAKES | BOARD_OVERLAY,
    BOARD_EVERYTHING = BOARD_PICTURES | BOARD_LETTERING,
};

// Draws as much of those parts as falls on the image. The watcher may be NULL. Returns false, with
// the picture unfinished, when called off.
bool art_draw_board_parts(const art *look, image *onto, const board_design *design,
                          const routes *jumps, const board_place *place, board_style style,
                          int parts, const snl_watcher *watcher);

// For a printed page, which puts these among its own paths and text.
color art_square_color(const art *look, const board_design *design, int square);
// With the board's ground inside it.
void art_draw_frame(const art *look, image *onto, rect outer, float thickness);
// The snakes and ladders alone. Of the place, only its origin and cell count.
void art_draw_jumps(const art *look, image *onto, const routes *jumps, const board_place *place,
                    const snl_watcher *watcher);
// What fills the goal's square. It is empty when the theme has none.
image *art_goal(const art *look, int size);

#endif
