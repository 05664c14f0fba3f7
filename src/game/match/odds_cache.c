#include "odds_cache.h"

#include "alloc.h"
#include "design.h"

#include <math.h>

struct odds_cache {
    snl_board *board;
    snl_rules rules;
    snl_odds *odds; // NULL until they are needed
    bool needs_nudges;
};

odds_cache *odds_cache_create(const board_design *design, problem *why) {
    snl_game game;
    snl_error error;
    if (!snl_game_start(&game, design->board, &design->rules, 1, &error)) {
        problem_from_engine(why, NULL, 0, &error);
        return NULL;
    }
    odds_cache *made = alloc_zeroed(1, sizeof *made);
    made->board = alloc_check(snl_board_copy(design->board));
    made->rules = design->rules;
    snl_rules plain = design->rules;
    plain.nudges = 0;
    made->needs_nudges =
        design->rules.nudges && !snl_game_start(&game, design->board, &plain, 1, NULL);
    return made;
}

bool odds_cache_needs_nudges(const odds_cache *cache) {
    return cache->needs_nudges;
}

void odds_cache_destroy(odds_cache *spent) {
    if (spent) {
        snl_odds_destroy(spent->odds);
        snl_board_destroy(spent->board);
        free(spent);
    }
}

bool odds_cache_work_out(odds_cache *cache, snl_watcher *watcher, problem *why) {
    snl_error error;
    if (!cache->odds) {
        cache->odds = snl_odds_create_watched(cache->board, &cache->rules, watcher, &error);
    }
    return cache->odds || problem_from_engine(why, NULL, 0, &error);
}

const snl_odds *odds_cache_get(odds_cache *cache) {
    if (!cache->odds) {
        cache->odds = alloc_check(snl_odds_create(cache->board, &cache->rules, NULL));
    }
    return cache->odds;
}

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
