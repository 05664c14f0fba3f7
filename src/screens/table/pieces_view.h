// The pieces on the board, and the snake that bites one.
#ifndef PIECES_VIEW_H
#define PIECES_VIEW_H

#include "director.h"
#include "poses.h"
#include "ui.h"

// Where each player's piece is drawn in this frame.
void pieces_view_poses(const stage *set, const director *showing, pose *poses);
void pieces_view_draw(ui *gui, const stage *set, const director *showing);
// One piece with its shadow. `sprite_height` is that of the picture, which is scaled to the pose.
void pieces_view_draw_one(ui *gui, const seat *of, pose at, float sprite_height);

#endif
