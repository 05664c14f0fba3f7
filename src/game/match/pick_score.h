// How well a player chose between two dice.
#ifndef PICK_SCORE_H
#define PICK_SCORE_H

#include "match.h"

#include <snl/odds.h>

typedef struct pick_score {
    int picks;
    int best; // of those; where both dice were as good, either was
} pick_score;

// For each player, over the throws played. `odds` are those of the match's board.
void pick_scores_of(const match *played, const snl_odds *odds, pick_score scores[SNL_MAX_PLAYERS]);

#endif
