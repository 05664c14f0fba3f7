// The signs that move: one that is acting, and those over the pieces that must miss a turn.
#ifndef SIGN_VIEW_H
#define SIGN_VIEW_H

#include "director.h"
#include "poses.h"
#include "ui.h"

// After the pieces.
void sign_view_draw(ui *gui, const stage *set, const director *showing);
// The sign for a missed turn, as large as fits in the middle of the area.
void sign_view_draw_missed_turn(ui *gui, rect area);

#endif
