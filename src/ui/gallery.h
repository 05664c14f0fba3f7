// Large pictures, drawn by workers so that the window keeps answering. Each place on a screen has
// an id. While a new picture is on its way the last one stands in, stretched to fit.
#ifndef GALLERY_H
#define GALLERY_H

#include "ui.h"
#include "workers.h"

typedef struct gallery gallery;

gallery *gallery_create(workers *pool);
void gallery_destroy(gallery *spent);
// Between frames: drops the pictures that were not asked for since the last time.
void gallery_trim(gallery *pictures);

// Whether any picture that was asked for is still being drawn.
bool gallery_is_busy(const gallery *pictures);

void gallery_backdrop(gallery *pictures, ui *gui, widget_id id, art *look, rect area);
// The pad where pieces wait.
void gallery_start(gallery *pictures, ui *gui, widget_id id, rect area, float opacity);
void gallery_board(gallery *pictures, ui *gui, widget_id id, art *look, const board_design *design,
                   const board_place *place, board_style style);

#endif
