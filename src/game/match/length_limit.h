// How long a game may be.
#ifndef LENGTH_LIMIT_H
#define LENGTH_LIMIT_H

#include "odds_cache.h"

// The longest mean, in turns, of a game that is played or simulated with the generator.
#define LENGTH_LIMIT_TURNS 100000

// Fails, stating the limit, when the game is too long to be played with the generator.
bool length_limit_allows(odds_cache *cache, problem *why);
// Says that an unwatched game has reached SNL_MAX_UNWATCHED_THROWS, and returns false.
bool length_limit_give_up(problem *why);

#endif
