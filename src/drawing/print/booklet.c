#include "booklet.h"

#include <snl/generate.h>
#include <snl/odds.h>

enum { MOST_TRIES = 20 }; // for a board that is not in the set already

// 0 when it cannot be played.
static double mean_turns(const board_design *design, const snl_watcher *watcher) {
    snl_odds *odds =
        snl_odds_create_watched(design->board, &design->rules, WATCH_PART(watcher, 0, 0), NULL);
    double turns = odds ? snl_odds_expected_turns(odds) : 0;
    snl_odds_destroy(odds);
    return turns;
}

static bool is_new(const board_set *set, const board_design *design) {
    for (int i = 0; i < set->count; i++) {
        if (design_hash_game(set->boards[i]) == design_hash_game(design)) {
            return false;
        }
    }
    return true;
}

static bool add_board(board_set *set, snl_wish *wish, const snl_watcher *watcher) {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        wish->seed++;
        snl_board *board = snl_generate_watched(wish, NULL, WATCH_PART(watcher, 0, 0), NULL);
        if (!board) {
            return false;
        }
        board_design *made = design_copy(set->boards[0]);
        design_set_board(made, board);
        if (is_new(set, made)) {
            set->boards[set->count++] = made;
            return true;
        }
        design_destroy(made);
    }
    return false;
}

bool board_set_make(const board_design *model, int count, uint64_t seed, const snl_watcher *watcher,
                    board_set *set, problem *why) {
    *set = (board_set){1, {design_copy(model)}};
    snl_wish wish = {.squares = design_squares(model),
                     .columns = model->columns,
                     .rules = model->rules,
                     .expected_turns = count > 1 ? mean_turns(model, watcher) : 0,
                     .seed = seed,
                     .kept = model->board};
    while (set->count < count) {
        double share = (double)set->count / count;
        if (!add_board(set, &wish, WATCH_PART(watcher, share, share))) {
            return problem_set(why, NULL, 0, "%s",
                               tr("there are not that many different boards of this size and "
                                  "length; print fewer, or change the length"));
        }
    }
    return true;
}

void board_set_free(board_set *spent) {
    for (int i = 0; i < spent->count; i++) {
        design_destroy(spent->boards[i]);
    }
}

bool booklet_draw(pen *with, problem *why) {
    const print_choices *wanted = &with->order->choices;
    int count = clampi(wanted->boards, 1, PRINT_MOST_BOARDS);
    double begun = count > 1 ? 0.3 : 0;
    double each = (0.9 - begun) / count;
    board_set set;
    bool made = board_set_make(with->order->design, count, wanted->seed,
                               WATCH_PART(with->watcher, 0, begun), &set, why);
    for (int i = 0; made && i < count && pen_carry_on(with); i++) {
        phrase caption = count > 1 ? phrase_of(tr("Board %d of %d"), i + 1, count) : (phrase){""};
        board_pages_draw(with, set.boards[i], caption, begun + each * i, begun + each * (i + 1));
    }
    board_set_free(&set);
    with->share_done = 0.9;
    if (made && wanted->counters) {
        cutouts_draw(with);
    }
    if (made && wanted->cards) {
        question_pages_cards(with);
    }
    if (made && wanted->answers) {
        question_pages_answers(with);
    }
    return made;
}
