// The title screen's art, which is made from the theme in use.
#ifndef TITLE_PICTURE_H
#define TITLE_PICTURE_H

#include "shell.h"

// A little board with a game going on.
void title_picture_draw(shell *app, const board_design *sample, rect area);
// The game's name in large letters.
void title_picture_draw_logo(ui *gui, rect area);

#endif
