// The two cards beside the board in the editor.
#ifndef EDITOR_PANELS_H
#define EDITOR_PANELS_H

#include "jump_drag.h"
#include "parts/odds_preview.h"

// What to do next, with whatever was last used; or why what was tried cannot be done. It offers
// to make `unreal` labels into the specials that they speak of, and returns whether that was taken.
bool editor_guide_show(ui *gui, rect area, const jump_drag *drag, input last_used, int unreal);
// The length of a game, its histogram and a small heat map, and a stepper for `players`. Returns
// whether the tables behind them were asked for.
bool editor_odds_show(ui *gui, rect area, grid squares, const odds_preview_figures *figures,
                      int *players);

#endif
