// A card for each player: who they are, where they stand, and whose turn it is.
#ifndef CARDS_H
#define CARDS_H

#include "ui.h"

// `chances` may be NULL.
void cards_draw(ui *gui, const rect *areas, const lineup *players, const snl_game *shown,
                const double *chances);

#endif
