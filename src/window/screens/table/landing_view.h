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
void landing_view_end(landing_view *spent);

#endif
