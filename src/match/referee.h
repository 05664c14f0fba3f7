// Says whether a game may be played with the generator, and picks for the computer.
#ifndef REFEREE_H
#define REFEREE_H

#include "design.h"
#include "problem.h"

#include <snl/odds.h>

// The longest mean, in turns, of a game that is played or simulated with the generator.
#define REFEREE_MOST_TURNS 100000

typedef struct referee referee;

// Fails when the engine refuses the game. It does not borrow `board`, and works out no more than it
// is asked for, so it costs a scripted game without picks almost nothing.
referee *referee_create(const design *board, problem *why);
void referee_destroy(referee *spent);

// Fails, stating the limit, when the game is too long to be played with the generator.
bool referee_allows_generator(referee *judge, problem *why);
// The computer's `pick` for match_throw.
int referee_pick(referee *judge, const snl_game *game, snl_dice dice);
// For chances of winning and forecasts. Good for as long as the referee is.
const snl_odds *referee_odds(referee *judge);

// Says that an unwatched game has reached SNL_MAX_UNWATCHED_THROWS, and returns false.
bool referee_give_up(problem *why);

#endif
