#include "odds_cache.h"

#include "alloc.h"

struct odds_cache {
    snl_board *board;
    snl_rules rules;
    snl_odds *odds; // NULL until they are needed
};

odds_cache *odds_cache_create(const design *board, problem *why) {
    snl_game game;
    snl_error error;
    if (!snl_game_start(&game, board->board, &board->rules, 1, &error)) {
        problem_set(why, NULL, 0, "%s", error.message);
        return NULL;
    }
    odds_cache *made = alloc_zeroed(1, sizeof *made);
    made->board = alloc_check(snl_board_copy(board->board));
    made->rules = board->rules;
    return made;
}

void odds_cache_destroy(odds_cache *spent) {
    if (spent) {
        snl_odds_destroy(spent->odds);
        snl_board_destroy(spent->board);
        free(spent);
    }
}

bool odds_cache_work_out(odds_cache *cache, snl_watcher *watcher) {
    if (!cache->odds) {
        cache->odds = snl_odds_create_watched(cache->board, &cache->rules, watcher, NULL);
    }
    return cache->odds != NULL;
}

const snl_odds *odds_cache_get(odds_cache *cache) {
    odds_cache_work_out(cache, NULL);
    return alloc_check(cache->odds);
}
