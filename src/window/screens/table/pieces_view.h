// The pieces on the board, each in its mood.
#ifndef PIECES_VIEW_H
#define PIECES_VIEW_H

#include "director.h"
#include "poses.h"
#include "ui.h"

// Where each player's piece is drawn in this frame.
void pieces_view_poses(const stage *set, const director *showing, pose *poses);
void pieces_view_draw(ui *gui, const stage *set, const director *showing);
// The mood, with a blink now and then for as long as there is ambient motion.
mood pieces_view_blinking(ui *gui, mood feeling, int player);
// One piece with its shadow. `sprite_height` is that of the picture, which is scaled to the pose.
void pieces_view_draw_one(ui *gui, const seat *of, pose at, float sprite_height);

// After the pieces: a sign that is acting, and those over the pieces that must miss a turn.
void pieces_view_draw_signs(ui *gui, const stage *set, const director *showing);
// The sign for a missed turn, as large as fits in the middle of the area.
void pieces_view_draw_missed_turn(ui *gui, rect area);

#endif
