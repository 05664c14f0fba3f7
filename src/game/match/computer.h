// The computer as a player.
#ifndef COMPUTER_H
#define COMPUTER_H

#include "match.h"
#include "odds_cache.h"

// The die to move by, for a match that needs a pick: the best, or either for a careless seat.
// `odds` are those of its board.
int computer_pick(odds_cache *odds, const match *played);
// Right as often as the rules say, for a match that needs an answer.
snl_answer computer_answer(const match *played);

#endif
