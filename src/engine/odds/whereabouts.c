#include "whereabouts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool snl_whereabouts_begin(snl_whereabouts *where, const snl_chain *chain) {
    size_t states = (size_t)chain->finish + 1;
    where->now = calloc(states, sizeof(double));
    where->thrown = calloc(states, sizeof(double));
    where->next = calloc(states, sizeof(double));
    for (int state = 0; state < chain->finish; state++) {
        where->long_turns |= chain->rows[state].ending > chain->rows[state].first;
    }
    return snl_diagonals_build(&where->edges, chain) && where->now && where->thrown && where->next;
}

void snl_whereabouts_free(snl_whereabouts *where) {
    snl_diagonals_free(&where->edges);
    free(where->now);
    free(where->thrown);
    free(where->next);
}

static bool count(snl_whereabouts *where, double steps) {
    where->steps += steps;
    return snl_work_count(where->work, steps) && where->steps <= where->most_steps;
}

// Follows the throws that do not end the turn, from `low` upwards. Returns the lowest state that
// they led back to.
static int sweep_turn(snl_whereabouts *where, int low, double *steps) {
    const snl_chain *chain = where->edges.chain;
    double *now = where->now;
    int back = chain->finish;
    int high = where->high;
    for (int state = low; state <= high; state++) {
        const snl_chain_row *row = &chain->rows[state];
        double mass = now[state];
        now[state] = 0;
        where->thrown[state] += mass;
        if (fabs(mass) < where->dust || fabs(mass) < where->echo * fabs(where->thrown[state])) {
            continue;
        }
        for (int i = row->first; i < row->ending; i++) {
            int to = chain->to[i];
            now[to] += mass * chain->chance[i];
            high = to > high ? to : high;
            back = to <= state && to < back ? to : back;
        }
        *steps += 1.5 * (row->ending - row->first);
    }
    where->high = high;
    *steps += 3.0 * (high - low + 1);
    return back;
}

// A turn can go round a snake for ever, so this sweeps until what comes round is an echo.
static void play_to_last_throw(snl_whereabouts *where) {
    bool going = true;
    for (int low = where->low; low <= where->high && going;) {
        double steps = 0;
        low = sweep_turn(where, low, &steps);
        where->low = low < where->low ? low : where->low;
        going = count(where, steps);
    }
    for (int state = where->low; !going && state <= where->high; state++) {
        where->next[state] += where->now[state];
        where->now[state] = 0;
    }
    double *emptied = where->now;
    where->now = where->thrown;
    where->thrown = emptied;
}

snl_curve_point snl_whereabouts_play_turn(snl_whereabouts *where) {
    const snl_chain *chain = where->edges.chain;
    if (where->long_turns) {
        play_to_last_throw(where);
    }
    double *now = where->now;
    double *next = where->next;
    double steps = snl_diagonals_follow(&where->edges, now, where->low, where->high, next);
    memset(now + where->low, 0, (size_t)(where->high - where->low + 1) * sizeof *now);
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
        next[state] = fabs(next[state]) > where->dust ? next[state] : 0;
        point.left += next[state];
    }
    where->now = next;
    where->next = now;
    where->low = low;
    where->high = high;
    count(where, steps + chain->finish);
    return point;
}
