#include "curve.h"

#include "band.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct tolerance {
    double dust;    // a state's chance that is not worth carrying
    double echo;    // the same for what bonus throws bring back, relative to what came before
    double left;    // the tail that can be guessed at
    double settled; // how nearly a steady hazard must account for the mean turns left
    double work;    // edges followed
} tolerance;

static const tolerance tolerances[] = {
    [SNL_EFFORT_FULL] = {1e-290, 1e-17, 1e-10, 1e-11, INFINITY},
    [SNL_EFFORT_QUICK] = {1e-12, 1e-7, 1e-4, 1e-4, 1.2e7},
};

enum {
    CHECK_EVERY = 8,   // turns
    STEADY_CHECKS = 3, // a hazard that is only passing through the right value fails the next
    MOST_TURNS = 20 * SNL_MAX_FORECAST_TURNS,
};

// The chances of where the piece is.
typedef struct cloud {
    const snl_chain *chain;
    const snl_band *band;
    tolerance within;
    double *now;       // yet to throw in this turn
    double *thrown;    // has thrown from there in this turn
    double *next;      // has ended this turn there
    int low, high;     // outside these states `now` is zero
    bool bonus_throws; // whether the rules have any
    double mean;       // turns left, when the trace began
    double work;
    int steady_checks;
} cloud;

// Follows the bonus throws from `low` upwards. Returns the lowest state that they led back to.
static int sweep_bonus_throws(cloud *piece, int low) {
    const snl_chain *chain = piece->chain;
    int back = chain->finish;
    for (int state = low; state <= piece->high; state++) {
        const snl_chain_row *row = &chain->rows[state];
        while (piece->now[state] > 0) {
            double mass = piece->now[state];
            piece->now[state] = 0;
            piece->thrown[state] += mass;
            if (mass < piece->within.dust || mass < piece->within.echo * piece->thrown[state]) {
                break;
            }
            for (int i = row->first; i < row->ending; i++) {
                int to = chain->to[i];
                piece->now[to] += mass * chain->chance[i];
                piece->high = to > piece->high ? to : piece->high;
                back = to < state && to < back ? to : back;
            }
            piece->work += row->ending - row->first;
        }
    }
    piece->work += piece->high - low;
    return back;
}

// Bonus throws can go round a snake for ever, so this sweeps until what comes round is an echo.
static void play_bonus_throws(cloud *piece) {
    for (int low = piece->low; low <= piece->high; low = sweep_bonus_throws(piece, low)) {
        piece->low = low < piece->low ? low : piece->low;
    }
    double *emptied = piece->now;
    piece->now = piece->thrown;
    piece->thrown = emptied;
}

static snl_curve_point play_turn(cloud *piece) {
    const snl_chain *chain = piece->chain;
    if (piece->bonus_throws) {
        play_bonus_throws(piece);
    }
    double *now = piece->now;
    double *next = piece->next;
    int edges = snl_band_follow(piece->band, now, piece->low, piece->high, next);
    memset(now + piece->low, 0, (size_t)(piece->high - piece->low + 1) * sizeof *now);
    snl_curve_point point = {.finishes = next[chain->finish]};
    next[chain->finish] = 0;
    int low = 0;
    int high = chain->finish - 1;
    while (high > 0 && next[high] == 0) {
        high--;
    }
    while (low < high && next[low] == 0) {
        low++;
    }
    for (int state = low; state <= high; state++) {
        next[state] = next[state] > piece->within.dust ? next[state] : 0;
        point.left += next[state];
    }
    piece->now = next;
    piece->next = now;
    piece->low = low;
    piece->high = high;
    piece->work += edges + chain->finish;
    return point;
}

// The mean of the turns that are still to be played, counting none for a piece that has finished.
static double turns_to_come(const cloud *piece, const double *turns_left) {
    double turns = 0;
    for (int state = piece->low; state <= piece->high; state++) {
        turns += piece->now[state] > 0 ? piece->now[state] * turns_left[state] : 0;
    }
    return turns;
}

static bool is_past_limit(int turn, double left, double to_come, double worst_mean) {
    if (turn >= SNL_MAX_FORECAST_TURNS) {
        return turn == SNL_MAX_FORECAST_TURNS && left > 0.05;
    }
    // Turns that cannot fit before the limit must be played by pieces that are left at it.
    return to_come - left * (SNL_MAX_FORECAST_TURNS - turn) > 0.051 * worst_mean;
}

// Only a steady hazard is the reciprocal of the mean turns left. The less of the mean that there is
// to come, the less it matters.
static bool is_steady(const snl_curve *curve, const cloud *piece, double to_come) {
    snl_curve_point point = curve->points[curve->turns];
    double seen = point.finishes / (point.finishes + point.left);
    if (isinf(to_come)) {
        return curve->turns > piece->chain->finish && seen < 1e-30;
    }
    return fabs(seen - curve->hazard) * fmin(to_come / piece->mean, 1) <=
           piece->within.settled * curve->hazard;
}

// Decides whether to stop, and leaves the curve ready for that.
static bool is_traced(snl_curve *curve, cloud *piece, const snl_odds *odds, double worst_mean) {
    snl_curve_point point = curve->points[curve->turns];
    double to_come = turns_to_come(piece, odds->turns_left);
    curve->hazard = point.left > 0 ? fmin(point.left / to_come, 1) : 1;
    curve->abandoned =
        worst_mean > 0 && is_past_limit(curve->turns, point.left, to_come, worst_mean);

    const tolerance *within = &piece->within;
    piece->steady_checks = is_steady(curve, piece, to_come) ? piece->steady_checks + 1 : 0;
    bool negligible = point.left < within->left && point.left * to_come < within->left / 100;
    return curve->abandoned || negligible || piece->steady_checks >= STEADY_CHECKS ||
           piece->work > within->work || curve->turns >= MOST_TURNS;
}

static bool follow(snl_curve *curve, cloud *piece, const snl_odds *odds, double worst_mean) {
    size_t capacity = 0;
    do {
        if ((size_t)curve->turns + CHECK_EVERY >= capacity) {
            capacity = capacity * 2 + 256;
            snl_curve_point *points = realloc(curve->points, capacity * sizeof *points);
            if (!points) {
                return false;
            }
            curve->points = points;
            points[0] = (snl_curve_point){.left = 1};
        }
        for (int i = 0; i < CHECK_EVERY; i++) {
            curve->points[++curve->turns] = play_turn(piece);
        }
    } while (!is_traced(curve, piece, odds, worst_mean));
    return true;
}

bool snl_curve_trace(snl_curve *curve, const snl_odds *odds, snl_trace request) {
    *curve = (snl_curve){0};
    const snl_chain *chain = &odds->chain;
    size_t states = (size_t)chain->finish + 1;
    double *memory = calloc(3 * states, sizeof *memory);
    if (!memory) {
        return false;
    }
    snl_band band;
    snl_piece from = request.piece;
    int state = snl_chain_state(chain, from.square, from.bonus_throws);
    cloud piece = {
        .chain = chain,
        .band = &band,
        .within = tolerances[request.effort == SNL_EFFORT_QUICK],
        .bonus_throws = odds->policy.rules.again,
        .mean = odds->turns_left[state],
        .now = memory,
        .thrown = memory + states,
        .next = memory + 2 * states,
        .low = state,
        .high = state,
    };
    piece.within.work /= request.shared_by;
    piece.now[state] = snl_chain_kept(chain, from.square, from.bonus_throws);
    piece.next[snl_chain_state(chain, from.turn_start, 0)] = 1 - piece.now[state];
    bool traced = snl_band_build(&band, chain) && follow(curve, &piece, odds, request.worst_mean);
    snl_band_free(&band);
    free(memory);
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
