// When a lone piece will finish, turn by turn. The curve is traced until it has settled into
// finishing with the same chance every turn, or too little is left to matter.
#ifndef SNL_CURVE_H
#define SNL_CURVE_H

#include "solution.h"
#include "whereabouts.h"

typedef struct snl_curve {
    snl_curve_point *points; // from turn 0
    double hazard;           // the chance of finishing in each later turn, given that it is played
    int turns;               // that were traced
    bool abandoned;
} snl_curve;

typedef struct snl_trace {
    snl_piece piece; // its turn under way, or its next, is turn 1
    snl_effort effort;
    int shared_by;     // this many curves split the work that a quick effort allows
    double worst_mean; // when not 0, no state in reach has more turns left, and the curve is
                       // abandoned once SNL_MAX_FORECAST_TURNS cannot hold 95% of it
} snl_trace;

// Fails when the work is stopped or memory runs out. Free the curve either way.
bool snl_curve_trace(snl_curve *curve, const snl_odds *odds, snl_trace request, snl_work *work);
void snl_curve_free(snl_curve *curve);

// The chance of not having finished after that many turns.
double snl_curve_left(const snl_curve *curve, int turns);

// Races pieces that do not affect each other, given in the order of their next turns. Fills in each
// one's chance of finishing first, and returns the mean number of the round in which that happens.
double snl_curve_race(const snl_curve *const *curves, int count, double *chances);

#endif
