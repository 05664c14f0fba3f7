// The rough length of a layout, from the exact odds of one that is like it. A jump from f to t adds
// about L(f) * (V(t) - V(f)) turns, where L is the mean landings on a square and V the mean turns
// left from it.
#ifndef SNL_ESTIMATE_H
#define SNL_ESTIMATE_H

#include "layout.h"

#include <snl/odds.h>

typedef struct snl_estimator {
    snl_rules rules;
    double gain;        // how much more than their sum jumps do together; 1 to begin with
    double turns;       // of the board that was solved
    double jumps_added; // what its own jumps add to that
    double turns_left[SNL_MAX_SQUARES + 1];
    snl_traffic traffic[SNL_MAX_SQUARES + 1]; // the visits are landings, as if no jump were there
} snl_estimator;

// `odds` are those of `layout` under `rules`. Fails as snl_odds_traffic_watched does.
bool snl_estimator_learn(snl_estimator *estimator, const snl_layout *layout, const snl_grid *grid,
                         const snl_rules *rules, const snl_odds *odds, snl_watcher *watcher,
                         snl_error *error);
double snl_estimate_turns(const snl_estimator *estimator, const snl_layout *layout,
                          const snl_grid *grid);
// Adjusts the gain by how an estimate turned out.
void snl_estimator_correct(snl_estimator *estimator, double estimated, double exact);

#endif
