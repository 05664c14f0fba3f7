// The computer as a player, and as the judge of people's picks.
#ifndef COMPUTER_H
#define COMPUTER_H

#include "match.h"
#include "odds_cache.h"

#include <snl/odds.h>

// For a match that needs a pick: as good as a computer's skill, and the best for a person.
// `odds` are those of its board.
int computer_pick(odds_cache *odds, const match *played);
// The pick of a person who only taps on: the plain move, unless the board can hold a piece for ever
// that is never nudged.
int easiest_pick(odds_cache *odds, const match *played);
// Right as often as the rules say, for a match that needs an answer.
snl_answer computer_answer(const match *played);

typedef struct pick_score {
    int picks;
    int best; // of those; where two were as good, either was
} pick_score;

// For each player, over the throws played. `odds` are those of the match's board.
void pick_scores_of(const match *played, const snl_odds *odds, pick_score scores[SNL_MAX_PLAYERS]);

// The choice that mattered most to a player: the one that cost them most, or if none cost as much
// as half a turn, the one that gained most.
typedef struct turning_point {
    int round;
    snl_report taken, other; // the best of the rest; in both, a question is answered rightly
    double turns_lost;       // on average; below 0 for a gain
} turning_point;

// Returns false for a player who never had a choice.
bool turning_point_of(const match *played, const snl_odds *odds, int player, turning_point *found);

#endif
