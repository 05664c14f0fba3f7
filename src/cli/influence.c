#include "influence.h"

#include "alloc.h"

#include <math.h>

static int greatest_first(const void *first, const void *second) {
    const influence *a = first;
    const influence *b = second;
    int order = (fabs(a->turns) < fabs(b->turns)) - (fabs(a->turns) > fabs(b->turns));
    return order ? order : a->jump.from - b->jump.from;
}

static double estimate(const board_design *design, const snl_odds *odds, snl_jump jump,
                       double uses) {
    int rest = snl_board_land(design->board, jump.from, design->rules.chain).rest;
    double turns = uses * (snl_odds_turns_left(odds, rest) - snl_odds_turns_left(odds, jump.from));
    return isfinite(turns) ? turns : 0;
}

// Leaves the estimate when the game would have no mean without the jump.
static void measure(const board_design *design, const snl_odds *odds, influence *item,
                    snl_watcher *watcher) {
    size_t count = 0;
    snl_jump *others = alloc_zeroed(snl_board_jump_count(design->board), sizeof *others);
    for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
        others[count] = snl_board_jumps(design->board)[i];
        count += others[count].from != item->jump.from;
    }
    snl_board_plan plan = snl_board_plan_of(design->board);
    plan.jumps = others;
    plan.jump_count = count;
    snl_board *without = alloc_check(snl_board_build(&plan, NULL));
    snl_odds *changed = snl_odds_create_watched(without, &design->rules, watcher, NULL);
    if (changed && isfinite(snl_odds_expected_turns(changed))) {
        item->turns = snl_odds_expected_turns(odds) - snl_odds_expected_turns(changed);
    }
    snl_odds_destroy(changed);
    snl_board_destroy(without);
    free(others);
}

influence_list influence_rank(const board_design *design, const snl_odds *odds,
                              snl_watcher *watcher) {
    enum { MOST_MEASURED = 4 * INFLUENCE_MOST };
    snl_traffic *traffic = alloc_zeroed((size_t)design_squares(design) + 1, sizeof *traffic);
    size_t count = snl_odds_traffic_watched(odds, traffic, watcher, NULL)
                       ? snl_board_jump_count(design->board)
                       : 0;
    influence *all = alloc_zeroed(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        snl_jump jump = snl_board_jumps(design->board)[i];
        double uses = traffic[jump.from].jumps;
        all[i] = (influence){jump, uses, estimate(design, odds, jump, uses)};
    }
    qsort(all, count, sizeof *all, greatest_first);
    count = count < MOST_MEASURED ? count : MOST_MEASURED;
    for (size_t i = 0; i < count && design_squares(design) <= DESIGN_WINDOW_SQUARES &&
                       watcher->spent < watcher->patience / 2;
         i++) {
        measure(design, odds, &all[i], watcher);
    }
    qsort(all, count, sizeof *all, greatest_first);

    influence_list list = {0};
    for (size_t i = 0; i < count && i < INFLUENCE_MOST && fabs(all[i].turns) >= 0.05; i++) {
        list.items[list.count++] = all[i];
    }
    free(all);
    free(traffic);
    return list;
}
