// How often each square is visited, in colour from pale to dark.
#ifndef HEAT_MAP_H
#define HEAT_MAP_H

#include "parts/odds_preview.h"

// Both draw nothing when `figures` is NULL, has no traffic, or is of a board of another size.
// This one is a small picture of its own.
void heat_map_draw(ui *gui, rect area, grid squares, const odds_preview_figures *figures);
// This one goes over the board in outlines, with the figure for the `pointed` square, unless that
// is 0.
void heat_map_overlay(ui *gui, const board_place *place, const odds_preview_figures *figures,
                      int pointed);

#endif
