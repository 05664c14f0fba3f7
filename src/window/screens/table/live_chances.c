#include "table.h"

#include <snl/odds.h>
#include <string.h>

typedef struct chance_sum {
    board_design *design;
    snl_odds *odds;
    snl_game game;
    bool known;
    double chances[SNL_MAX_PLAYERS];
} chance_sum;

static void work_out(void *data, snl_watcher *watcher) {
    chance_sum *sum = data;
    sum->odds =
        sum->odds ? sum->odds
                  : snl_odds_create_watched(sum->design->board, &sum->design->rules, watcher, NULL);
    sum->known =
        sum->odds && snl_odds_win_chances(sum->odds, &sum->game, SNL_EFFORT_QUICK, sum->chances);
}

static void discard(void *data) {
    chance_sum *sum = data;
    snl_odds_destroy(sum->odds);
    design_destroy(sum->design);
    free(sum);
}

static bool same_position(const snl_game *first, const snl_game *second) {
    return first->players == second->players && first->turn == second->turn &&
           first->turn_start == second->turn_start && first->bonus_throws == second->bonus_throws &&
           first->mid_turn == second->mid_turn &&
           memcmp(first->must_miss, second->must_miss, sizeof first->must_miss) == 0 &&
           memcmp(first->left, second->left, sizeof first->left) == 0 &&
           memcmp(first->squares, second->squares, sizeof first->squares) == 0;
}

const double *live_chances_update(live_chances *live, workers *pool, const director *showing) {
    if (live->working) {
        live->idle = job_collect(&live->working);
    } else if (!live->idle) {
        live->idle = alloc_zeroed(1, sizeof *live->idle);
        live->idle->design = design_copy(match_design(showing->match));
    }
    chance_sum *sum = live->idle;
    const snl_game *game = match_game(showing->match);
    if (sum && !same_position(&sum->game, game)) {
        sum->game = *game;
        sum->game.board = sum->design->board;
        live->idle = NULL;
        live->working = job_start(pool, JOB_OTHER, work_out, sum);
    } else if (sum && director_shown_throws(showing) == match_throw_count(showing->match)) {
        live->known = sum->known;
        memcpy(live->shown, sum->chances, sizeof live->shown);
    }
    return live->known ? live->shown : NULL;
}

void live_chances_end(live_chances *spent) {
    job_abandon(&spent->working, discard);
    if (spent->idle) {
        discard(spent->idle);
    }
}
