// Which searches a wish takes, and what is said when none finds its board. Work is counted, never
// timed, so that a seed gives one board.
#include <snl/generate.h>

#include "refusal.h"
#include "search.h"

#include <math.h>
#include <snl/game.h>
#include <stdlib.h>

// In seconds of counted work. It leaves a slower machine room to answer within ten.
static const double USUAL_PATIENCE = 6;
// One for the wish, one for each end of the range, and one to try again from the nearer end.
enum { CLIMBS = 4 };

typedef struct request {
    const snl_wish *wish;
    snl_search search;
    snl_candidate first_try, shortest, longest;
} request;

// The seed is fixed, so that the range is the same whatever was wished.
static void find_extreme(snl_search *search, double turns, snl_candidate *extreme) {
    snl_search_begin(search, 0);
    snl_search_climb(search, turns);
    *extreme = search->nearest;
}

static const snl_candidate *nearer(const snl_candidate *one, const snl_candidate *other,
                                   double turns) {
    double off = fmax(one->turns / turns, turns / one->turns);
    return off < fmax(other->turns / turns, turns / other->turns) ? one : other;
}

// Tries again from the nearer end of the range and from new layouts, in turn. A search by estimates
// may only have run short of time, so it first goes on from where it got to.
static bool climb_from_extremes(request *task) {
    enum { ATTEMPTS = 6 };
    snl_search *search = &task->search;
    double turns = task->wish->expected_turns;
    task->first_try = search->nearest;
    find_extreme(search, 1, &task->shortest);
    find_extreme(search, SNL_LONGEST_WISH, &task->longest);
    if (!(turns * (1 + SNL_PROMISED_SHARE) >= task->shortest.turns &&
          turns * (1 - SNL_PROMISED_SHARE) <= task->longest.turns && turns <= SNL_LONGEST_WISH)) {
        return false;
    }
    const snl_candidate *end = nearer(&task->shortest, &task->longest, turns);
    snl_generator seeds = {task->wish->seed};
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        snl_search_begin(search, snl_generator_next(&seeds));
        if (attempt == 0 && search->estimating && turns >= 1) {
            snl_search_resume(search, nearer(&task->first_try, end, turns));
        } else if (attempt % 2 == 0) {
            snl_search_resume(search, end);
        }
        if (snl_search_climb(search, turns)) {
            return true;
        }
        if (search->spent > (CLIMBS - 1) * search->allowance) {
            break;
        }
    }
    return false;
}

static void refuse_length(const request *task, snl_turn_range *possible, snl_error *error) {
    const snl_wish *wish = task->wish;
    // Rounded inwards, so that both ends can be asked for as they are shown.
    snl_turn_range range = {ceil(task->shortest.turns * 10) / 10,
                            floor(task->longest.turns * 10) / 10};
    if (snl_is_near_enough(task->longest.turns, SNL_LONGEST_WISH)) {
        range.longest = SNL_LONGEST_WISH;
    }
    if (!(range.shortest <= SNL_LONGEST_WISH)) {
        SNL_REFUSE(error, SNL_REASON_NO_BOARD, 0, wish->squares);
        return;
    }
    range.longest = fmax(range.shortest, fmin(range.longest, SNL_LONGEST_WISH));
    if (possible) {
        *possible = range;
    }
    bool in_gap = wish->expected_turns >= range.shortest && wish->expected_turns <= range.longest;
    SNL_REFUSE(error, in_gap ? SNL_REASON_LENGTH_IN_GAP : SNL_REASON_LENGTH, 0, wish->squares,
               wish->expected_turns, range.shortest, range.longest);
}

static bool check_wish(const snl_wish *wish, snl_error *error) {
    if (wish->kept && snl_board_squares(wish->kept) != wish->squares) {
        return SNL_REFUSE(error, SNL_REASON_KEPT_SIZE, 0, snl_board_squares(wish->kept),
                          wish->squares);
    }
    snl_board *empty = snl_board_create(wish->squares, NULL, 0, error);
    if (!empty) {
        return false;
    }
    // Jumps can make a game finishable that was not, but they mend no other refusal.
    snl_game game;
    snl_error why;
    bool playable = snl_game_start(&game, empty, &wish->rules, 1, &why);
    snl_board_destroy(empty);
    if (!playable && why.code != SNL_ERROR_UNFINISHABLE) {
        return snl_refuse_because(error, why.reason, 0, why.numbers, why.number_count);
    }
    return (wish->columns >= 2 && wish->columns <= SNL_MAX_SQUARES) ||
           SNL_REFUSE(error, SNL_REASON_COLUMNS, 0, wish->columns);
}

static void refuse_size(const snl_wish *wish, snl_error *error) {
    bool plain = wish->rules.sides <= snl_rules_default().sides;
    SNL_REFUSE(error, plain ? SNL_REASON_WISH_TOO_LARGE : SNL_REASON_WISH_TOO_MANY_SIDES, 0,
               wish->squares);
}

// Where solving is cheap there is time to look for a balanced board with a short tail, before
// settling for any of the right length.
static bool climb_from_scratch(request *task) {
    snl_search *search = &task->search;
    double turns = task->wish->expected_turns;
    if (!search->estimating) {
        search->choosy = search->grid.spreads_heads = true;
        bool found = snl_search_begin(search, task->wish->seed) && snl_search_climb(search, turns);
        search->choosy = search->grid.spreads_heads = false;
        if (found) {
            return true;
        }
        snl_search_begin(search, task->wish->seed);
    }
    return snl_search_climb(search, turns);
}

static snl_board *find_board(request *task, snl_turn_range *possible, snl_error *error) {
    const snl_wish *wish = task->wish;
    snl_search *search = &task->search;
    if (!snl_search_begin(search, wish->seed)) {
        SNL_REFUSE(error, SNL_REASON_NO_ROOM, 0, wish->squares, wish->columns);
        return NULL;
    }
    if (!search->stopped && !snl_search_is_affordable(search)) {
        refuse_size(wish, error);
        return NULL;
    }
    double turns = wish->expected_turns;
    bool found = (turns >= 1 && turns <= SNL_LONGEST_WISH && climb_from_scratch(task)) ||
                 (!search->stopped && climb_from_extremes(task));
    if (search->stopped == SNL_ERROR_CALLED_OFF) {
        snl_refuse_plainly(error, SNL_REASON_CALLED_OFF);
        return NULL;
    }
    if (!found && !search->stopped) {
        refuse_length(task, possible, error);
        return NULL;
    }
    snl_board *board =
        search->stopped ? NULL : snl_layout_board(&search->nearest.layout, &search->grid);
    if (!board) {
        snl_refuse_for_memory(error);
    }
    return board;
}

snl_board *snl_generate_watched(const snl_wish *wish, snl_turn_range *possible,
                                snl_watcher *watcher, snl_error *error) {
    if (!check_wish(wish, error)) {
        return NULL;
    }
    request *task = calloc(1, sizeof *task);
    if (!task) {
        snl_refuse_for_memory(error);
        return NULL;
    }
    double patience = USUAL_PATIENCE;
    if (watcher && watcher->patience > 0) {
        patience = fmin(patience, watcher->patience - watcher->spent);
    }
    task->wish = wish;
    snl_search_init(&task->search, wish, patience / CLIMBS, watcher);
    snl_board *board = find_board(task, possible, error);
    if (watcher) {
        watcher->spent += task->search.spent;
    }
    free(task);
    return board;
}

snl_board *snl_generate(const snl_wish *wish, snl_turn_range *possible, snl_error *error) {
    return snl_generate_watched(wish, possible, NULL, error);
}
