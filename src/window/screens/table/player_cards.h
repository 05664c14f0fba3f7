// A card for each player: who they are, where they stand, and whose turn it is.
#ifndef PLAYER_CARDS_H
#define PLAYER_CARDS_H

#include "ui.h"

// `chances` may be NULL.
void player_cards_draw(ui *gui, const rect *areas, const lineup *players, const snl_game *shown,
                       const double *chances);

#endif
