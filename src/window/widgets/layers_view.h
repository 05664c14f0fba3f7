// Draws the still parts of a board's layers onto a place in the window, stretched if they were made
// for squares of another size.
#ifndef LAYERS_VIEW_H
#define LAYERS_VIEW_H

#include "board_layers.h"
#include "ui.h"

// What the ground covers.
rect layers_view_area(const board_layers *layers, const board_place *place);
void layers_view_draw_ground(ui *gui, const board_layers *layers, const board_place *place);
void layers_view_draw_cutouts(ui *gui, const board_layers *layers, const cutout_list *cutouts,
                              const board_place *place);

#endif
