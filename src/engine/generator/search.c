#include "search.h"

#include "layout.h"

#include <math.h>

static const double AIMED = 0.008; // how near the search tries to get the length
// For each jump in a layout: to make one change, and judge its looks and rough length.
static const double SECONDS_PER_CHANGE = 2.2e-7;
// A climb that has arrived goes on this long, at most, for the sake of looks.
static const double SECONDS_FOR_LOOKS = 0.3;

enum {
    FEWEST_SOLVED = 8,      // with which a climb by estimates still arrives
    ESTIMATED_EFFORT = 400, // a climb that can afford to solve more than this needs no estimates
};

// What one leg of a climb is after.
typedef struct aim {
    double turns;
    double weight; // of missing that, against ugliness
    double slack;  // how much worse a change may make things
} aim;

void snl_search_init(snl_search *search, const snl_wish *wish, double allowance,
                     const snl_watcher *watcher) {
    const snl_rules *rules = &wish->rules;
    double moves = rules->dice == SNL_DICE_ONE ? rules->sides : 3.0 * rules->sides;
    double work = wish->squares * moves * (rules->again && rules->triple ? 4 : 1);
    if (rules->dice == SNL_DICE_PICK) {
        work += wish->squares * (2 * moves + rules->sides * rules->sides / 4.0);
    }
    work *=
        rules->nudges ? 2 * (SNL_MAX_NUDGES + 1) : 1; // a square for each number held, and choices
    double in_a_tenth_of_a_second = 3e6 / (work + rules->sides * rules->sides);
    search->estimating = in_a_tenth_of_a_second < ESTIMATED_EFFORT;
    search->effort = (int)fmax(ESTIMATED_EFFORT, fmin(4000, in_a_tenth_of_a_second));
    search->grid = snl_grid_of(wish->squares, wish->columns);
    if (wish->kept) {
        snl_grid_keep(&search->grid, wish->kept, search->reserved);
    }
    search->rules = rules;
    search->allowance = allowance;
    search->watcher = watcher;
}

static bool carry_on(void *context, double share_of_one_solution) {
    (void)share_of_one_solution;
    snl_search *search = context;
    const snl_watcher *watcher = search->watcher;
    if (!search->stopped && watcher && watcher->carry_on &&
        !watcher->carry_on(watcher->context, search->share_done)) {
        search->stopped = SNL_ERROR_CALLED_OFF;
    }
    return !search->stopped;
}

// One slow layout must not use up a whole climb.
static snl_watcher watcher_of_one_solution(snl_search *search) {
    return (snl_watcher){carry_on, search, .patience = 2 * search->allowance / FEWEST_SOLVED};
}

static void settle_up(snl_search *search, const snl_watcher *watcher, const snl_error *error) {
    search->spent += watcher->spent;
    if (error->code == SNL_ERROR_MEMORY) {
        search->stopped = SNL_ERROR_MEMORY;
    }
}

// How much of a whole game a piece still has before it, at a moment taken at random: a half when
// all games are as long, and all of it when a piece keeps starting over, which is what makes a few
// games drag on.
static double share_left(snl_search *search, const snl_odds *odds, snl_watcher *watcher,
                         snl_error *error) {
    if (!snl_odds_traffic_watched(odds, search->traffic, watcher, error)) {
        return 1;
    }
    double whole = snl_odds_expected_turns(odds);
    double rests = 1;
    double left = whole;
    for (int square = 1; square < search->grid.squares; square++) {
        double here = search->traffic[square].visits - search->traffic[square].jumps;
        if (here > 0 && isfinite(snl_odds_turns_left(odds, square))) {
            rests += here;
            left += here * snl_odds_turns_left(odds, square);
        }
    }
    return left / rests / whole;
}

static double tail_of(snl_search *search, const snl_odds *odds) {
    static const double SHORT_ENOUGH = 0.7; // or every jump would shrink until it did not matter
    static const double UGLINESS_PER_JUMP = 150; // since ugliness grows with their number
    if (!search->choosy) {
        return 0;
    }
    snl_watcher watcher = watcher_of_one_solution(search);
    snl_error error = {.code = SNL_OK};
    double share = odds ? share_left(search, odds, &watcher, &error) : 1;
    settle_up(search, &watcher, &error);
    return UGLINESS_PER_JUMP * search->grid.usual_jumps * fmax(0, fmin(share, 1) - SHORT_ENOUGH);
}

// Sets the candidate's length and tail. Returns its odds, or NULL.
static snl_odds *solve(snl_search *search, snl_candidate *of) {
    snl_watcher watcher = watcher_of_one_solution(search);
    snl_board *board = snl_layout_board(&of->layout, &search->grid);
    snl_error error = {.code = board ? SNL_OK : SNL_ERROR_MEMORY};
    snl_odds *odds = board ? snl_odds_create_watched(board, search->rules, &watcher, &error) : NULL;
    snl_board_destroy(board);
    settle_up(search, &watcher, &error);
    search->solving_took = error.code == SNL_ERROR_TOO_LARGE ? watcher.patience : watcher.spent;
    of->turns = odds ? snl_odds_expected_turns(odds) : INFINITY;
    of->tail = tail_of(search, odds);
    return odds;
}

// `odds` are the current candidate's, or NULL.
static void learn(snl_search *search, const snl_odds *odds) {
    snl_watcher watcher = watcher_of_one_solution(search);
    snl_error error = {.code = SNL_OK};
    search->learnt = search->estimating && isfinite(search->current.turns) &&
                     snl_estimator_learn(&search->estimator, &search->current.layout, &search->grid,
                                         search->rules, odds, &watcher, &error);
    settle_up(search, &watcher, &error);
}

static bool is_within(double turns, double wished, double share) {
    return fabs(turns - wished) <= share * wished && turns <= SNL_LONGEST_WISH;
}

bool snl_is_near_enough(double turns, double wished) {
    return is_within(turns, wished, SNL_PROMISED_SHARE);
}

// About the base-2 logarithm of how far off the length is. The C library's logarithm may differ
// between platforms, where frexp is exact.
static double miss(const snl_candidate *of, double turns) {
    if (is_within(of->turns, turns, AIMED)) {
        return 0;
    }
    int exponent = 0;
    double fraction = frexp(fmin(fmax(of->turns / turns, turns / of->turns), 1e300), &exponent);
    return exponent - 2 + 2 * fraction;
}

static double badness(const snl_candidate *of, aim goal) {
    return of->ugliness + of->tail + goal.weight * miss(of, goal.turns);
}

static void keep_if_nearest(snl_search *search, double turns) {
    double now = miss(&search->current, turns);
    double best = miss(&search->nearest, turns);
    if (now < best || (now == best && search->current.ugliness + search->current.tail <
                                          search->nearest.ugliness + search->nearest.tail)) {
        search->nearest = search->current;
    }
}

// Makes `changed` differ from `from` by one change, with its length still unknown. Fails when its
// looks alone rule it out.
static bool change(snl_search *search, const snl_candidate *from, snl_candidate *changed,
                   aim goal) {
    search->spent += SECONDS_PER_CHANGE * from->layout.count;
    changed->layout = from->layout;
    changed->tail = from->tail;
    if (!snl_random_change(&changed->layout, &search->grid, from->turns < goal.turns,
                           &search->random) ||
        (search->choosy && !snl_random_balance(&changed->layout, &search->grid, &search->random))) {
        return false;
    }
    changed->ugliness =
        from->ugliness + snl_added_ugliness(&from->layout, &changed->layout, &search->grid);
    return changed->ugliness <= badness(from, goal) + goal.slack;
}

// Each change adds to the estimate's error. So while the length is missed, a run takes only changes
// that bring it nearer, and ends when it seems to have arrived.
static bool change_by_estimates(snl_search *search, aim goal) {
    enum { TRIES_PER_CHANGE = 8, FEWEST_TRIES = 60 };
    snl_candidate *trial = &search->trial;
    snl_candidate *tweaked = &search->tweaked;
    *trial = search->current;
    bool missed = miss(trial, goal.turns) > 0;
    int made = 0;
    for (int tries = FEWEST_TRIES + TRIES_PER_CHANGE * search->stride;
         tries > 0 && made < search->stride && !(missed && miss(trial, goal.turns) == 0); tries--) {
        if (!change(search, trial, tweaked, goal)) {
            continue;
        }
        tweaked->turns = snl_estimate_turns(&search->estimator, &tweaked->layout, &search->grid);
        if (badness(tweaked, goal) < badness(trial, goal) &&
            (!missed || miss(tweaked, goal.turns) < miss(trial, goal.turns))) {
            *trial = *tweaked;
            made++;
        }
    }
    search->stride = made > 0 ? made : search->stride;
    return made > 0;
}

// Tries one candidate, and keeps it unless it is worse by more than the slack. Returns whether that
// took its odds to be worked out.
static bool step(snl_search *search, aim goal) {
    snl_candidate *trial = &search->trial;
    bool estimated = search->learnt && change_by_estimates(search, goal);
    if (!estimated && !change(search, &search->current, trial, goal)) {
        return false;
    }
    double estimate = trial->turns;
    snl_odds *odds = solve(search, trial);
    if (estimated && miss(&search->current, goal.turns) > 0) {
        snl_estimator_correct(&search->estimator, estimate, trial->turns);
    }
    if (badness(trial, goal) <= badness(&search->current, goal) + goal.slack) {
        search->current = *trial;
        keep_if_nearest(search, goal.turns);
        learn(search, odds);
        search->stride *= estimated ? 2 : 1;
    } else {
        search->stride = 1 + search->stride / 4;
    }
    snl_odds_destroy(odds);
    return true;
}

bool snl_search_climb(snl_search *search, double turns) {
    enum { LEGS = 25, STEPS_PER_CANDIDATE = 6 };
    static const double SHARE_OF_THE_REST = 0.5; // nobody knows how many more climbs there will be
    double began = search->climb_began;
    double share_left = 1 - search->share_done;
    aim goal = {.turns = turns, .weight = 4.0 * search->grid.usual_jumps};
    search->nearest = search->current;
    search->stride = search->grid.usual_jumps / 4 + 1;
    for (int leg = 1; leg <= LEGS; leg++) {
        // Letting things get a little worse, early on, is the way out of a dead end.
        goal.slack = (2 + goal.weight / 400) * (LEGS - leg) / LEGS;
        double ends = began + search->allowance * leg / LEGS - search->solving_took;
        int candidates = search->effort / LEGS;
        for (int steps = candidates * STEPS_PER_CANDIDATE;
             steps > 0 && candidates > 0 && search->spent < ends && carry_on(search, 0); steps--) {
            candidates -= step(search, goal);
        }
        if (miss(&search->nearest, turns) == 0 && search->spent > began + SECONDS_FOR_LOOKS) {
            break;
        }
        goal.weight *= snl_is_near_enough(search->current.turns, turns) ? 1.05 : 1.6;
        search->share_done += share_left * SHARE_OF_THE_REST / LEGS;
    }
    return snl_is_near_enough(search->nearest.turns, turns);
}

void snl_search_resume(snl_search *search, const snl_candidate *from) {
    search->current = *from;
    snl_odds *odds = solve(search, &search->current);
    learn(search, odds);
    snl_odds_destroy(odds);
}

bool snl_search_begin(snl_search *search, uint64_t seed) {
    search->random.state = seed;
    search->climb_began = search->spent;
    search->estimator.gain = 1;
    snl_candidate *fresh = &search->trial;
    if (!snl_random_layout(&fresh->layout, &search->grid, &search->random)) {
        return false;
    }
    fresh->ugliness = snl_layout_ugliness(&fresh->layout, &search->grid);
    snl_search_resume(search, fresh);
    return true;
}

bool snl_search_is_affordable(const snl_search *search) {
    return search->solving_took <= search->allowance / FEWEST_SOLVED;
}
