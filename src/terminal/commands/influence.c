#include "odds_text.h"

#include "alloc.h"

#include <math.h>

static int greatest_first(const void *first, const void *second) {
    const influence *a = first;
    const influence *b = second;
    int order = (fabs(a->turns) < fabs(b->turns)) - (fabs(a->turns) > fabs(b->turns));
    return order ? order : a->jump.from - b->jump.from;
}

static double turns_for_one_use(const board_design *design, const snl_odds *odds,
                                const influence *item) {
    int square = item->jump.from;
    int rest = snl_board_land(design->board, square, design->rules.chain).rest;
    switch (item->special.kind) {
    case SNL_SPECIAL_MISS_TURN: return 1;
    case SNL_SPECIAL_THROW_AGAIN: return -1;
    case SNL_SPECIAL_BACK_TO_START: rest = design->rules.start == SNL_START_ONE; break;
    default: break;
    }
    return snl_odds_turns_left(odds, rest) - snl_odds_turns_left(odds, square);
}

static influence estimate(const board_design *design, const snl_odds *odds, int square,
                          snl_traffic traffic) {
    influence item = {.jump = {square, snl_board_jump_from(design->board, square)},
                      .special = snl_board_special_on(design->board, square)};
    item.uses = item.jump.to ? traffic.jumps : traffic.visits;
    double turns = item.uses * turns_for_one_use(design, odds, &item);
    item.turns = isfinite(turns) ? turns : 0;
    return item;
}

// Leaves the estimate when the game would have no mean without it.
static void measure(const board_design *design, const snl_odds *odds, influence *item,
                    snl_watcher *watcher) {
    snl_board_plan whole = snl_board_plan_of(design->board);
    snl_jump *others = alloc_zeroed(whole.jump_count + 1, sizeof *others);
    snl_special *specials = alloc_zeroed(whole.special_count + 1, sizeof *specials);
    snl_board_plan plan = {whole.squares, others, 0, whole.goal, specials, 0};
    for (size_t i = 0; i < whole.jump_count; i++) {
        others[plan.jump_count] = whole.jumps[i];
        plan.jump_count += whole.jumps[i].from != item->jump.from;
    }
    for (size_t i = 0; i < whole.special_count; i++) {
        specials[plan.special_count] = whole.specials[i];
        plan.special_count += whole.specials[i].square != item->jump.from;
    }
    snl_board *without = alloc_check(snl_board_build(&plan, NULL));
    snl_odds *changed = snl_odds_create_watched(without, &design->rules, watcher, NULL);
    if (changed && isfinite(snl_odds_expected_turns(changed))) {
        item->turns = snl_odds_expected_turns(odds) - snl_odds_expected_turns(changed);
    }
    snl_odds_destroy(changed);
    snl_board_destroy(without);
    free(others);
    free(specials);
}

influence_list influence_rank(const board_design *design, const snl_odds *odds,
                              snl_watcher *watcher) {
    enum { MOST_MEASURED = 4 * INFLUENCE_MOST };
    snl_traffic *traffic = alloc_zeroed((size_t)design_squares(design) + 1, sizeof *traffic);
    bool known = snl_odds_traffic_watched(odds, traffic, watcher, NULL);
    influence *all = alloc_zeroed((size_t)design_squares(design), sizeof *all);
    size_t count = 0;
    for (int square = 1; known && square <= design_squares(design); square++) {
        if (snl_board_jump_from(design->board, square) ||
            snl_board_special_on(design->board, square).kind) {
            all[count++] = estimate(design, odds, square, traffic[square]);
        }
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
