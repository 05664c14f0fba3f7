// Large pictures, drawn by workers so that the window keeps answering. Each place on a screen has
// an id. While a new picture is on its way the last one stands in, stretched to fit.
#ifndef GALLERY_H
#define GALLERY_H

#include "board_layers.h"
#include "ui.h"
#include "workers.h"

struct board_layers;

typedef struct gallery gallery;

gallery *gallery_create(workers *pool);
void gallery_destroy(gallery *spent);
// Between frames: drops the pictures that were not asked for since the last time.
void gallery_trim(gallery *pictures);

// Whether any picture that was asked for is still being drawn.
bool gallery_is_busy(const gallery *pictures);

// The pad where pieces wait.
void gallery_start(gallery *pictures, ui *gui, widget_id id, rect area, float opacity);
void gallery_board(gallery *pictures, ui *gui, widget_id id, art *look, const board_design *design,
                   const board_place *place, board_style style);

// The backdrop of the whole window without its scenery, and a piece of that, which is NULL until it
// is ready.
void gallery_bare_backdrop(gallery *pictures, ui *gui, widget_id id);
image *gallery_prop(gallery *pictures, ui *gui, int index);

// The layers of as much of the board as lies in `area`, for the caller to draw in this pass. They
// may be older ones, for another place, and are NULL until the first are ready.
const struct board_layers *gallery_layers(gallery *pictures, ui *gui, widget_id id,
                                          const board_design *design, const board_place *place,
                                          rect area, bool lettered);
// Shows that a board is on its way: a bar, and a plain box too if there is no board yet.
void gallery_stand_in(gallery *pictures, ui *gui, widget_id id, const board_place *place);

// Draws the still parts of a board's layers onto a place in the window, stretched if they were made
// for squares of another size.
// What the ground covers.
rect gallery_layers_area(const board_layers *layers, const board_place *place);
void gallery_layers_draw_ground(ui *gui, const board_layers *layers, const board_place *place);
void gallery_layers_draw_cutouts(ui *gui, const board_layers *layers, const cutout_list *cutouts,
                                 const board_place *place);

#endif
