#include "whereabouts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PATTERNS = 64 };
// The chance that one fast-forward may misplace, as a share of what it began with. It stops before
// so much has finished that this would matter to the rest.
static const double MOST_ERROR = 1e-13;
static const double LEAST_LEFT = 0.01;

typedef struct space {
    int states;
    int count; // of patterns; after them comes what a turn makes of the last that they cannot hold
    double turn[MOST_PATTERNS]
               [MOST_PATTERNS];     // how much of each a turn makes from each: [to][from]
    double finishes[MOST_PATTERNS]; // in a turn, by pattern
    double total[MOST_PATTERNS];
    double lost; // the size of that remainder
    double patterns[];
} space;

static double *pattern(space *small, int index) {
    return small->patterns + (size_t)index * (size_t)small->states;
}

// In four sums, which need not wait for each other.
static double dot(const double *first, const double *second, int count) {
    double sums[4] = {0};
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        for (int lane = 0; lane < 4; lane++) {
            sums[lane] += first[i + lane] * second[i + lane];
        }
    }
    for (; i < count; i++) {
        sums[0] += first[i] * second[i];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static void add_scaled(double *restrict sum, const double *restrict part, double scale, int count) {
    for (int i = 0; i < count; i++) {
        sum[i] += scale * part[i];
    }
}

// Returns the length that it had.
static double normalise(space *small, int index) {
    double *values = pattern(small, index);
    double length = sqrt(dot(values, values, small->states));
    for (int state = 0; length > 0 && state < small->states; state++) {
        values[state] /= length;
        small->total[index] += values[state];
    }
    return length;
}

static void put_piece(snl_whereabouts *where, const double *values, int states) {
    memcpy(where->now, values, (size_t)states * sizeof *values);
    where->low = 0;
    where->high = states - 1;
}

static void find_patterns(space *small, snl_whereabouts *where) {
    int states = small->states;
    for (bool growing = true; growing;) {
        int from = small->count++;
        put_piece(where, pattern(small, from), states);
        small->finishes[from] = snl_whereabouts_play_turn(where).finishes;
        double *rest = memcpy(pattern(small, from + 1), where->now, (size_t)states * sizeof *rest);
        for (int to = 0; to <= from; to++) {
            small->turn[to][from] = dot(pattern(small, to), rest, states);
            add_scaled(rest, pattern(small, to), -small->turn[to][from], states);
        }
        small->lost = 0;
        for (int state = 0; state < states; state++) {
            small->lost += fabs(rest[state]);
        }
        growing = snl_work_count(where->work, (double)small->count * states) &&
                  small->count < MOST_PATTERNS && small->lost > 1e-100;
        if (growing) {
            small->turn[from + 1][from] = normalise(small, from + 1);
        }
    }
}

// A turn never makes a misplaced chance larger, so the error is at most the sum of what is lost.
static int play_turns(const space *small, double *amounts, snl_curve_point *points, int most,
                      snl_work *work) {
    int count = small->count;
    double began_with = dot(small->total, amounts, count);
    double error = 0;
    for (int turn = 0; turn < most; turn++) {
        error += fabs(amounts[count - 1]) * small->lost;
        double after[MOST_PATTERNS];
        for (int to = 0; to < count; to++) {
            int first = to > 0 ? to - 1 : 0;
            after[to] = dot(small->turn[to] + first, amounts + first, count - first);
        }
        points[turn] = (snl_curve_point){fmax(dot(small->finishes, amounts, count), 0),
                                         dot(small->total, after, count)};
        if (!(error <= MOST_ERROR * began_with && points[turn].left >= LEAST_LEFT * began_with) ||
            !snl_work_count(work, count * count / 2.0)) {
            return turn;
        }
        memcpy(amounts, after, (size_t)count * sizeof *after);
    }
    return most;
}

double snl_fast_forward_steps(const snl_whereabouts *where, double steps_per_turn) {
    return MOST_PATTERNS * (steps_per_turn + MOST_PATTERNS / 2.0 * where->edges.chain->finish);
}

int snl_fast_forward(snl_whereabouts *where, snl_curve_point *points, int most) {
    int states = where->edges.chain->finish;
    space *small = calloc(1, sizeof *small + (MOST_PATTERNS + 1) * (size_t)states * sizeof(double));
    if (!small) {
        return 0;
    }
    small->states = states;
    memcpy(pattern(small, 0), where->now, (size_t)states * sizeof(double));
    double amounts[MOST_PATTERNS] = {normalise(small, 0)};
    find_patterns(small, where);
    int turns = play_turns(small, amounts, points, most, where->work);

    double *reached = memset(pattern(small, small->count), 0, (size_t)states * sizeof *reached);
    for (int i = 0; i < small->count; i++) {
        add_scaled(reached, pattern(small, i), amounts[i], states);
    }
    put_piece(where, reached, states);
    free(small);
    return turns;
}
