// The two cards beside the board in the editor.
#ifndef EDITOR_CARDS_H
#define EDITOR_CARDS_H

#include "grip.h"
#include "parts/outlook.h"

// What to do next, with whatever was last used; or why what was tried cannot be done.
void editor_guide_draw(ui *gui, rect area, const grip *hand, input last_used);
// The length of a game, its histogram and a small heat map, and a stepper for `players`.
void editor_odds_show(ui *gui, rect area, grid squares, const outlook_figures *figures,
                      int *players);

#endif
