// The odds of a board, told so that a teacher can use them.
#ifndef ODDS_TEXT_H
#define ODDS_TEXT_H

#include "design.h"
#include "lineup.h"

#include <snl/odds.h>

// Which jumps and specials do most to the length of a lone piece's game.
enum { INFLUENCE_MOST = 6 };

typedef struct influence {
    snl_jump jump;       // only `from` for a special that is not walked
    snl_special special; // of kind SNL_SPECIAL_NONE for a snake or ladder
    double uses;         // in a game, on average
    double turns;        // the mean with it, less the mean without it
} influence;

typedef struct influence_list {
    int count;
    influence items[INFLUENCE_MOST];
} influence_list;

// The greatest first. On boards too large for the window, or for the watcher's patience, `turns` is
// a first-order estimate, or the list is empty.
influence_list influence_rank(const board_design *design, const snl_odds *odds,
                              snl_watcher *watcher);

void odds_text_print(const board_design *design, const lineup *players, const snl_odds *odds,
                     const snl_forecast *forecast, snl_watcher *watcher);

#endif
