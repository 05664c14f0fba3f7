// The odds of one board under its rules, worked out when they are first wanted, and the limit
// that they set on a game's length.
#ifndef ODDS_CACHE_H
#define ODDS_CACHE_H

#include "design.h"
#include "problem.h"

#include <snl/odds.h>

typedef struct odds_cache odds_cache;

// Fails when the engine refuses the game. It does not borrow `design`, and works nothing out yet,
// so it costs a scripted game without picks almost nothing.
odds_cache *odds_cache_create(const board_design *design, problem *why);
void odds_cache_destroy(odds_cache *spent);
// Makes odds_cache_get quick. Fails when the watcher calls it off or runs out of patience.
bool odds_cache_work_out(odds_cache *cache, snl_watcher *watcher, problem *why);
// Good for as long as the cache is.
const snl_odds *odds_cache_get(odds_cache *cache);
// Whether the game could not be played without its nudges.
bool odds_cache_needs_nudges(const odds_cache *cache);

// The longest mean, in turns, of a game that is played or simulated with the generator.
#define LENGTH_LIMIT_TURNS 100000

// Fails, stating the limit, when the game is too long to be played with the generator.
bool length_limit_allows(odds_cache *cache, problem *why);
// Says that an unwatched game has reached SNL_MAX_UNWATCHED_THROWS, and returns false.
bool length_limit_give_up(problem *why);

#endif
