#include "estimate.h"

#include <math.h>

static double turns_lost(const snl_estimator *estimator, snl_jump jump) {
    return estimator->turns_left[jump.to] - estimator->turns_left[jump.from];
}

// How many times as often a square is landed on for having this jump. A player who picks takes a
// bad one only on doubles, and a good one with either die. One who holds a nudge steers round a
// bad one, and on to a good one, about half the time.
static double appeal(const snl_estimator *estimator, snl_jump jump) {
    if (estimator->rules.dice != SNL_DICE_PICK) {
        return !estimator->rules.nudges ? 1 : turns_lost(estimator, jump) > 0 ? 0.5 : 1.5;
    }
    return turns_lost(estimator, jump) > 0 ? 1.0 / estimator->rules.sides : 2;
}

static double added_by_jumps(const snl_estimator *estimator, const snl_layout *layout,
                             const snl_grid *grid) {
    double added = 0;
    for (int i = 0; i < layout->count; i++) {
        snl_jump jump = snl_grid_jump(grid, layout->jumps[i]);
        added += estimator->traffic[jump.from].visits * appeal(estimator, jump) *
                 turns_lost(estimator, jump);
    }
    return added;
}

bool snl_estimator_learn(snl_estimator *estimator, const snl_layout *layout, const snl_grid *grid,
                         const snl_rules *rules, const snl_odds *odds, snl_watcher *watcher,
                         snl_error *error) {
    snl_traffic *traffic = estimator->traffic;
    if (!snl_odds_traffic_watched(odds, traffic, watcher, error)) {
        return false;
    }
    estimator->rules = *rules;
    estimator->turns = snl_odds_expected_turns(odds);
    for (int square = 0; square <= grid->squares; square++) {
        estimator->turns_left[square] = snl_odds_turns_left(odds, square);
    }
    for (int i = 0; i < layout->count; i++) {
        snl_jump jump = snl_grid_jump(grid, layout->jumps[i]);
        traffic[jump.to].visits -= traffic[jump.from].jumps;
        traffic[jump.from].visits /= appeal(estimator, jump);
    }
    estimator->jumps_added = added_by_jumps(estimator, layout, grid);
    return true;
}

double snl_estimate_turns(const snl_estimator *estimator, const snl_layout *layout,
                          const snl_grid *grid) {
    double added = added_by_jumps(estimator, layout, grid) - estimator->jumps_added;
    // Changes compound, as the start of the exponential's series does, and never reach zero.
    double share = estimator->gain * fabs(added) / estimator->turns;
    double factor = 1 + share + share * share / 2;
    return added < 0 ? estimator->turns / factor : estimator->turns * factor;
}

void snl_estimator_correct(snl_estimator *estimator, double estimated, double exact) {
    static const double LEAST_GAIN = 0.75;
    static const double MOST_GAIN = 3;
    double ratio = (exact - estimator->turns) / (estimated - estimator->turns);
    if (ratio > 0) {
        estimator->gain = fmax(LEAST_GAIN, fmin(estimator->gain * ratio, MOST_GAIN));
    }
}
