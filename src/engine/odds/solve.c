// Most throws lead forward. The few states that something leads back to are the hubs: snakes'
// tails, in the main. One sweep from the finish down gives the chain as seen only at its hubs,
// which is small and dense. That is solved by the method of Grassmann, Taksar and Heyman (1985),
// where a pivot is the sum of the chances of leaving and not one minus the chance of staying.
// A second sweep fills in the other states.
#include "chain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A row says what happens from a state until the next hub: the mean turns that pass, the chance of
// finishing, and the chance of each hub.
enum { TURNS, FINISHES, FIRST_HUB };

static const double STEPS_PER_COLUMN = 0.4; // of adding one row to another

typedef struct state_facts {
    int column;       // in a row; 0 for a state that is neither a hub nor the finish
    int lowest_user;  // the last state in the sweep to need this one's row, or -1
    double leaving;   // the chance that a throw leads to another state
    double turn_ends; // the chance that it ends the turn
    double *row;      // held only while the sweep needs it, and never for a hub
} state_facts;

typedef struct reduction {
    const snl_chain *chain;
    snl_work *work;
    state_facts *at;
    int width;
    double *hub_rows;
    double *pivots; // by column
    double *values; // by column
} reduction;

static double *hub_row(const reduction *reduced, int column) {
    return reduced->hub_rows + (size_t)(column - FIRST_HUB) * (size_t)reduced->width;
}

static void add_scaled(double *restrict sum, const double *restrict row, double scale, int width) {
    for (int i = 0; i < width; i++) {
        sum[i] += scale * row[i];
    }
}

static void find_hubs(reduction *reduced) {
    enum { WANTED = -1 };
    const snl_chain *chain = reduced->chain;
    for (int state = chain->finish - 1; state >= 0; state--) {
        state_facts *facts = &reduced->at[state];
        facts->lowest_user = -1;
        for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
            int to = chain->to[i];
            if (to < state) {
                reduced->at[to].column = WANTED;
            } else if (to > state) {
                reduced->at[to].lowest_user = state;
            }
            facts->leaving += to != state ? chain->chance[i] : 0;
            facts->turn_ends += i >= chain->rows[state].ending ? chain->chance[i] : 0;
        }
    }
    reduced->at[chain->finish].column = FINISHES;
    // The start is the first hub, and so the last to be eliminated.
    reduced->at[chain->start].column = FIRST_HUB;
    reduced->width = FIRST_HUB + 1;
    for (int state = 0; state < chain->finish; state++) {
        state_facts *facts = &reduced->at[state];
        if (state != chain->start && (facts->column == WANTED || facts->leaving == 0)) {
            facts->column = reduced->width++;
        }
    }
}

// Throws that stay on the state are folded in: the row is that of the throw which leaves.
static void fill_row(const reduction *reduced, int state, double *row) {
    const snl_chain *chain = reduced->chain;
    const state_facts *facts = &reduced->at[state];
    double leaving = facts->column ? 1 : facts->leaving;
    row[TURNS] = facts->turn_ends / leaving;
    for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
        const state_facts *next = &reduced->at[chain->to[i]];
        if (next->column) {
            row[next->column] += chain->chance[i] / leaving;
        } else if (next != facts) {
            add_scaled(row, next->row, chain->chance[i] / leaving, reduced->width);
        }
    }
}

static double steps_to_fill_row(const reduction *reduced, int state) {
    const snl_chain *chain = reduced->chain;
    int rows_added = 1;
    for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
        rows_added += !reduced->at[chain->to[i]].column;
    }
    return rows_added * (STEPS_PER_COLUMN * reduced->width + 10);
}

static bool sweep_to_hubs(reduction *reduced) {
    const snl_chain *chain = reduced->chain;
    for (int state = chain->finish - 1; state >= 0; state--) {
        state_facts *facts = &reduced->at[state];
        if (facts->column) {
            fill_row(reduced, state, hub_row(reduced, facts->column));
        } else if (facts->lowest_user >= 0) {
            facts->row = calloc((size_t)reduced->width, sizeof *facts->row);
            if (!facts->row) {
                return false;
            }
            fill_row(reduced, state, facts->row);
        }
        for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
            state_facts *next = &reduced->at[chain->to[i]];
            if (next->lowest_user == state) {
                free(next->row);
                next->row = NULL;
            }
        }
        if (reduced->work->watcher &&
            !snl_work_count(reduced->work, steps_to_fill_row(reduced, state))) {
            return false;
        }
    }
    return true;
}

// Makes the hub's row that of the step which leaves it for a lower hub or the finish.
static void normalise(reduction *reduced, int hub) {
    double *row = hub_row(reduced, hub);
    double pivot = 0;
    for (int column = FINISHES; column < hub; column++) {
        pivot += row[column];
    }
    reduced->pivots[hub] = pivot;
    if (pivot == 0) {
        // There is no way out, or none that a double can hold.
        row[TURNS] = INFINITY;
        row[FINISHES] = 1;
        return;
    }
    for (int column = 0; column < hub; column++) {
        row[column] /= pivot;
    }
}

static void substitute(reduction *reduced, int hub, int into) {
    double *row = hub_row(reduced, into);
    if (row[hub] > 0) {
        add_scaled(row, hub_row(reduced, hub), row[hub], hub);
    }
}

// Takes the hubs a block at a time, so that the rows in use stay in the processor's cache.
static bool eliminate(reduction *reduced) {
    enum { BLOCK = 16 };
    for (int top = reduced->width - 1; top >= FIRST_HUB; top -= BLOCK) {
        for (int into = top; into >= FIRST_HUB; into--) {
            for (int hub = top; hub > into && hub > top - BLOCK; hub--) {
                substitute(reduced, hub, into);
            }
            if (into > top - BLOCK) {
                normalise(reduced, into);
            }
            if (!snl_work_count(reduced->work, STEPS_PER_COLUMN * top * fmin(BLOCK, top - into))) {
                return false;
            }
        }
    }
    return true;
}

static bool expect_work(const reduction *reduced) {
    double width = reduced->width;
    double steps = STEPS_PER_COLUMN * width * width * width / 3;
    for (int state = 0; reduced->work->watcher && state < reduced->chain->finish; state++) {
        steps += steps_to_fill_row(reduced, state);
    }
    return snl_work_expect(reduced->work, steps);
}

static bool reduce(reduction *reduced, const snl_chain *chain, snl_work *work) {
    *reduced = (reduction){
        .chain = chain, .work = work, .at = calloc((size_t)chain->finish + 1, sizeof *reduced->at)};
    if (!reduced->at) {
        return false;
    }
    find_hubs(reduced);
    if (!expect_work(reduced)) {
        return false;
    }
    size_t width = (size_t)reduced->width;
    reduced->hub_rows = calloc(width * width, sizeof(double));
    reduced->pivots = calloc(width, sizeof(double));
    reduced->values = calloc(width, sizeof(double));
    return reduced->hub_rows && reduced->pivots && reduced->values && sweep_to_hubs(reduced) &&
           eliminate(reduced);
}

static void release(reduction *reduced) {
    for (int state = 0; reduced->at && state < reduced->chain->finish; state++) {
        free(reduced->at[state].row);
    }
    free(reduced->at);
    free(reduced->hub_rows);
    free(reduced->pivots);
    free(reduced->values);
}

static void fill_turns_left(reduction *reduced, double *by_state) {
    const snl_chain *chain = reduced->chain;
    for (int hub = FIRST_HUB; hub < reduced->width; hub++) {
        const double *row = hub_row(reduced, hub);
        reduced->values[hub] = row[TURNS];
        for (int lower = FIRST_HUB; lower < hub; lower++) {
            reduced->values[hub] += row[lower] > 0 ? row[lower] * reduced->values[lower] : 0;
        }
    }
    for (int state = 0; state <= chain->finish; state++) {
        by_state[state] = reduced->values[reduced->at[state].column];
    }
    for (int state = chain->finish - 1; state >= 0; state--) {
        const state_facts *facts = &reduced->at[state];
        if (!facts->column) {
            double turns = facts->turn_ends;
            for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
                turns += chain->to[i] != state ? chain->chance[i] * by_state[chain->to[i]] : 0;
            }
            by_state[state] = turns / facts->leaving;
        }
    }
}

static void fill_throws(reduction *reduced, double *by_state) {
    const snl_chain *chain = reduced->chain;
    reduced->values[FIRST_HUB] = 1;
    for (int hub = FIRST_HUB; hub < reduced->width; hub++) {
        if (reduced->values[hub] > 0) {
            reduced->values[hub] /= reduced->pivots[hub];
            add_scaled(reduced->values + hub + 1, hub_row(reduced, hub) + hub + 1,
                       reduced->values[hub], reduced->width - hub - 1);
        }
    }
    memset(by_state, 0, ((size_t)chain->finish + 1) * sizeof *by_state);
    for (int state = 0; state < chain->finish; state++) {
        const state_facts *facts = &reduced->at[state];
        by_state[state] =
            facts->column ? reduced->values[facts->column] : by_state[state] / facts->leaving;
        for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
            if (chain->to[i] > state && !reduced->at[chain->to[i]].column) {
                by_state[chain->to[i]] += chain->chance[i] * by_state[state];
            }
        }
    }
}

static bool solve(const snl_chain *chain, void (*fill)(reduction *, double *), double *by_state,
                  snl_work *work) {
    reduction reduced;
    bool solved = reduce(&reduced, chain, work);
    if (solved) {
        fill(&reduced, by_state);
    }
    release(&reduced);
    return solved;
}

bool snl_solve_turns_left(const snl_chain *chain, double *by_state, snl_work *work) {
    return solve(chain, fill_turns_left, by_state, work);
}

bool snl_solve_throws(const snl_chain *chain, double *by_state, snl_work *work) {
    return solve(chain, fill_throws, by_state, work);
}
