#include "computer.h"

int computer_pick(odds_cache *odds, const match *played) {
    return snl_odds_best_pick(odds_cache_get(odds), match_game(played), match_held(played).dice);
}
