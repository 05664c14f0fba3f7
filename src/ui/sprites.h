// The theme's pieces and dice, for any screen.
#ifndef SPRITES_H
#define SPRITES_H

#include "ui.h"

// Good until the end of the frame.
image *ui_piece_image(ui *gui, piece which, float height);
image *ui_die_face_image(ui *gui, int value, int sides, float size);

// As tall as the area, in the middle of it.
void ui_piece(ui *gui, rect area, piece which);
void ui_die_face(ui *gui, rect area, int value, int sides);
color ui_piece_color(const ui *gui, piece which);

#endif
