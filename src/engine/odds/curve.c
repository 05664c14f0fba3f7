#include "curve.h"

#include "whereabouts.h"

#include <math.h>
#include <stdlib.h>

typedef struct tolerance {
    double dust, echo; // as in snl_whereabouts
    double left;       // the tail that can be guessed at
    double settled;    // how nearly a steady hazard must account for the mean turns left
    double steps;      // of work
} tolerance;

static const tolerance tolerances[] = {
    [SNL_EFFORT_FULL] = {1e-290, 1e-17, 1e-10, 1e-11, INFINITY},
    [SNL_EFFORT_QUICK] = {1e-12, 1e-7, 1e-4, 1e-4, 9e6},
};

enum {
    CHECK_EVERY = 8,   // turns
    STEADY_CHECKS = 3, // a hazard that is only passing through the right value fails the next
    MOST_TURNS = 20 * SNL_MAX_FORECAST_TURNS,
    LONGEST_FAST_FORWARD = 20000,
};

// Ordinary boards are traced to their end in far less than this.
static const double STEPS_BEFORE_FAST_FORWARD = 2e7;

typedef struct tracing {
    snl_curve *curve;
    size_t capacity;
    snl_whereabouts where;
    tolerance within;
    const double *turns_left; // by state
    double mean;              // turns left, when the trace began
    double worst_mean;
    int steady_checks;
    double next_fast_forward; // when the trace has done this much work
} tracing;

// The mean of the turns that are still to be played, counting none for a piece that has finished.
static double turns_to_come(const tracing *trace) {
    const snl_whereabouts *where = &trace->where;
    double turns = 0;
    for (int state = where->low; state <= where->high; state++) {
        turns += where->now[state] > 0 ? where->now[state] * trace->turns_left[state] : 0;
    }
    return turns;
}

static bool is_past_limit(const snl_curve *curve, double to_come, double worst_mean) {
    if (curve->turns >= SNL_MAX_FORECAST_TURNS) {
        return curve->points[SNL_MAX_FORECAST_TURNS].left > 0.05;
    }
    // Turns that cannot fit before the limit must be played by pieces that are left at it.
    double fit = curve->points[curve->turns].left * (SNL_MAX_FORECAST_TURNS - curve->turns);
    return to_come - fit > 0.051 * worst_mean;
}

// Only a steady hazard is the reciprocal of the mean turns left. The less of the mean that there is
// to come, the less it matters.
static bool is_steady(const tracing *trace, double to_come) {
    const snl_curve *curve = trace->curve;
    snl_curve_point point = curve->points[curve->turns];
    double seen = point.finishes / (point.finishes + point.left);
    if (isinf(to_come)) {
        return curve->turns > trace->where.edges.chain->finish && seen < 1e-30;
    }
    return fabs(seen - curve->hazard) * fmin(to_come / trace->mean, 1) <=
           trace->within.settled * curve->hazard;
}

// Decides whether to stop, and leaves the curve ready for that.
static bool is_traced(tracing *trace) {
    snl_curve *curve = trace->curve;
    snl_curve_point point = curve->points[curve->turns];
    double to_come = turns_to_come(trace);
    curve->hazard = point.left > 0 ? fmin(point.left / to_come, 1) : 1;
    curve->abandoned = trace->worst_mean > 0 && is_past_limit(curve, to_come, trace->worst_mean);

    const tolerance *within = &trace->within;
    trace->steady_checks = is_steady(trace, to_come) ? trace->steady_checks + 1 : 0;
    bool negligible = point.left < within->left && point.left * to_come < within->left / 100;
    return curve->abandoned || negligible || trace->steady_checks >= STEADY_CHECKS ||
           trace->where.steps > within->steps || curve->turns >= MOST_TURNS;
}

static bool make_room(tracing *trace, int turns) {
    snl_curve *curve = trace->curve;
    size_t needed = (size_t)curve->turns + (size_t)turns + 1;
    if (needed > trace->capacity) {
        trace->capacity = 2 * needed + 256;
        snl_curve_point *points = realloc(curve->points, trace->capacity * sizeof *points);
        if (!points) {
            return false;
        }
        curve->points = points;
        points[0] = (snl_curve_point){.left = 1};
    }
    return true;
}

// A fast-forward that did not pay is not tried again until the work has doubled.
static void fast_forward(tracing *trace, double steps_per_turn) {
    snl_curve *curve = trace->curve;
    int turns =
        snl_fast_forward(&trace->where, curve->points + curve->turns + 1, LONGEST_FAST_FORWARD);
    curve->turns += turns;
    double steps = snl_fast_forward_steps(&trace->where, steps_per_turn);
    trace->next_fast_forward = turns * steps_per_turn > steps ? 0 : 2 * trace->where.steps + steps;
}

static bool follow(tracing *trace) {
    snl_whereabouts *where = &trace->where;
    while (make_room(trace, CHECK_EVERY)) {
        double before = where->steps;
        for (int i = 0; i < CHECK_EVERY; i++) {
            trace->curve->points[++trace->curve->turns] = snl_whereabouts_play_turn(where);
        }
        if (where->work->stopped || is_traced(trace)) {
            return !where->work->stopped;
        }
        if (where->steps > trace->next_fast_forward && !trace->steady_checks &&
            make_room(trace, LONGEST_FAST_FORWARD)) {
            fast_forward(trace, (where->steps - before) / CHECK_EVERY);
        }
    }
    return false;
}

// How long a curve takes to settle cannot be known beforehand. This is about the least.
static double least_steps(const tracing *trace, const snl_chain *chain) {
    double turns = fmin(8 * trace->mean, 5000);
    return fmin(turns * snl_diagonals_steps_per_edge(chain) * chain->rows[chain->finish].first,
                trace->within.steps);
}

bool snl_curve_trace(snl_curve *curve, const snl_odds *odds, snl_trace request, snl_work *work) {
    *curve = (snl_curve){0};
    const snl_chain *chain = &odds->chain;
    snl_piece from = request.piece;
    int state = snl_chain_state(chain, from);
    tolerance within = tolerances[request.effort == SNL_EFFORT_QUICK];
    within.steps /= request.shared_by;
    tracing trace = {
        .curve = curve,
        .where = {.work = work,
                  .dust = within.dust,
                  .echo = within.echo,
                  .most_steps = 8 * within.steps,
                  .low = state,
                  .high = state},
        .within = within,
        .turns_left = odds->turns_left,
        .mean = odds->turns_left[state],
        .worst_mean = request.worst_mean,
        .next_fast_forward = STEPS_BEFORE_FAST_FORWARD,
    };
    bool traced = snl_work_expect(work, least_steps(&trace, chain)) &&
                  snl_whereabouts_begin(&trace.where, chain);
    if (traced) {
        trace.where.now[state] = snl_chain_kept(chain, from);
        for (int nudges = 0; from.mid_turn && nudges < chain->nudge_counts; nudges++) {
            trace.where.next[snl_chain_state(chain, snl_piece_on(from.turn_start, nudges))] +=
                chain->rows[state].undone[nudges];
        }
        traced = follow(&trace);
    }
    snl_whereabouts_free(&trace.where);
    return traced;
}

void snl_curve_free(snl_curve *curve) {
    free(curve->points);
    *curve = (snl_curve){0};
}

double snl_curve_left(const snl_curve *curve, int turns) {
    if (turns <= curve->turns) {
        return turns > 0 ? curve->points[turns].left : 1;
    }
    return curve->points[curve->turns].left * exp((turns - curve->turns) * log1p(-curve->hazard));
}

// The chance of finishing in that turn, given that it is played.
static double hazard_in(const snl_curve *curve, int turn) {
    if (turn > curve->turns || curve->points[turn - 1].left == 0) {
        return curve->hazard;
    }
    return curve->points[turn].finishes / curve->points[turn - 1].left;
}

static double survival_in(const snl_curve *curve, int turn) {
    if (turn > curve->turns || curve->points[turn - 1].left == 0) {
        return 1 - curve->hazard;
    }
    return curve->points[turn].left / curve->points[turn - 1].left;
}

double snl_curve_race(const snl_curve *const *curves, int count, double *chances) {
    int traced = 0;
    for (int i = 0; i < count; i++) {
        traced = curves[i]->turns > traced ? curves[i]->turns : traced;
        chances[i] = 0;
    }
    double rounds = 0;
    double open = 1; // the chance that nobody has finished
    for (int round = 1; round <= traced; round++) {
        rounds += open;
        for (int i = 0; i < count; i++) {
            chances[i] += open * hazard_in(curves[i], round);
            open *= survival_in(curves[i], round);
        }
    }

    // Every later round is alike, so what is still open is shared as one such round shares it.
    double shares[SNL_MAX_PLAYERS];
    double decided = 0;
    double reached = 1;
    for (int i = 0; i < count; i++) {
        shares[i] = reached * curves[i]->hazard;
        decided += shares[i];
        reached *= 1 - curves[i]->hazard;
    }
    for (int i = 0; i < count; i++) {
        chances[i] += decided > 0 ? open * (shares[i] / decided) : open / count;
    }
    return open > 0 ? rounds + open / decided : rounds;
}
