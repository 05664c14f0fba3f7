// The parts of a theme that a printed page puts among its own paths and text.
#ifndef PAPER_ART_H
#define PAPER_ART_H

#include "art.h"

color art_square_color(const art *look, const board_design *design, int square);
// With the board's ground inside it.
void art_draw_frame(const art *look, image *onto, rect outer, float thickness);
// The snakes and ladders alone. Of the place, only its origin and cell count.
void art_draw_jumps(const art *look, image *onto, const routes *jumps, const board_place *place,
                    const snl_watcher *watcher);
// What fills the goal's square. It is empty when the theme has none.
image *art_goal(const art *look, int size);

#endif
