// How well a computer seat picks between two dice.
#ifndef OPPONENT_ROW_H
#define OPPONENT_ROW_H

#include "scroll.h"

// Each returns whether the player changed it. The second has words about it too.
bool opponent_choice_show(ui *gui, rect area, seat *opponent);
bool opponent_row_show(ui *gui, scroll *rows, seat *opponent);

#endif
