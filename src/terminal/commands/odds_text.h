// The odds of a board, told so that a teacher can use them.
#ifndef ODDS_TEXT_H
#define ODDS_TEXT_H

#include "design.h"
#include "lineup.h"

#include <snl/odds.h>

void odds_text_print(const board_design *design, const lineup *players, const snl_odds *odds,
                     const snl_forecast *forecast, snl_watcher *watcher);

#endif
