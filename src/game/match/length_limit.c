#include "length_limit.h"

#include <math.h>

bool length_limit_allows(odds_cache *cache, problem *why) {
    double turns = snl_odds_expected_turns(odds_cache_get(cache));
    if (isinf(turns)) {
        return problem_set(why, NULL, 0,
                           tr("this game would practically never end, and the limit is 100,000 "
                              "turns on average; take away some snakes or add ladders"));
    }
    return turns <= LENGTH_LIMIT_TURNS ||
           problem_set(why, NULL, 0,
                       tr("this game would take %.7g turns on average, and the limit is 100,000; "
                          "take away some snakes or add ladders"),
                       ceil(turns));
}

bool length_limit_give_up(problem *why) {
    return problem_set(why, NULL, 0,
                       tr("gave up after 10,000,000 throws: the pieces can bump each other back "
                          "for ever; turn bumping off or change the board"));
}
