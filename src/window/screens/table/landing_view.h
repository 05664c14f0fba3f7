// What is on the square that a piece has landed on, shown large: its picture and its label.
#ifndef LANDING_VIEW_H
#define LANDING_VIEW_H

#include "parts/picture_check.h"

// Zeroed to begin with.
typedef struct landing_view {
    picture_check check;
    job *drawing;
    struct enlargement *drawn;
} landing_view;

void landing_view_draw(landing_view *view, shell *app, const board_place *place,
                       const director *showing);
// The square's picture, as large as fits in `size`. NULL until it is drawn, and if there is none.
image *landing_view_picture(landing_view *view, shell *app, const board_design *design, int square,
                            point size);
void landing_view_end(landing_view *spent);

#endif
