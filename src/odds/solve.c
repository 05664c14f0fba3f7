// Most throws lead forward. The few states that something leads back to are the hubs: snakes'
// tails, in the main. One sweep from the finish down gives the chain as seen only at its hubs,
// which is small and dense. That is solved by the method of Grassmann, Taksar and Heyman (1985),
// where a pivot is the sum of the chances of leaving and not one minus the chance of staying.
// A second sweep fills in the other states.
#include "solve.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A row says what happens from a state until the next hub: the mean turns that pass, the chance of
// finishing, and the chance of each hub.
enum { TURNS, FINISHES, FIRST_HUB };

typedef struct state_facts {
    int column;       // in a row; 0 for a state that is neither a hub nor the finish
    int lowest_user;  // the last state in the sweep to need this one's row, or -1
    double leaving;   // the chance that a throw leads to another state
    double turn_ends; // the chance that it ends the turn
    double *row;      // held only while the sweep needs it, and never for a hub
} state_facts;

typedef struct reduction {
    const snl_chain *chain;
    state_facts *at;
    int width;
    double *hub_rows;
    double *pivots; // by column
    double *values; // by column
} reduction;

static double *hub_row(const reduction *work, int column) {
    return work->hub_rows + (size_t)(column - FIRST_HUB) * (size_t)work->width;
}

static void add_scaled(double *restrict sum, const double *restrict row, double scale, int width) {
    for (int i = 0; i < width; i++) {
        sum[i] += scale * row[i];
    }
}

static void find_hubs(reduction *work) {
    enum { WANTED = -1 };
    const snl_chain *chain = work->chain;
    for (int state = chain->finish - 1; state >= 0; state--) {
        state_facts *facts = &work->at[state];
        facts->lowest_user = -1;
        for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
            int to = chain->to[i];
            if (to < state) {
                work->at[to].column = WANTED;
            } else if (to > state) {
                work->at[to].lowest_user = state;
            }
            facts->leaving += to != state ? chain->chance[i] : 0;
            facts->turn_ends += i >= chain->rows[state].ending ? chain->chance[i] : 0;
        }
    }
    work->at[chain->finish].column = FINISHES;
    // The start is the first hub, and so the last to be eliminated.
    work->at[chain->start].column = FIRST_HUB;
    work->width = FIRST_HUB + 1;
    for (int state = 0; state < chain->finish; state++) {
        state_facts *facts = &work->at[state];
        if (state != chain->start && (facts->column == WANTED || facts->leaving == 0)) {
            facts->column = work->width++;
        }
    }
}

// Throws that stay on the state are folded in: the row is that of the throw which leaves.
static void fill_row(const reduction *work, int state, double *row) {
    const snl_chain *chain = work->chain;
    const state_facts *facts = &work->at[state];
    double leaving = facts->column ? 1 : facts->leaving;
    row[TURNS] = facts->turn_ends / leaving;
    for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
        const state_facts *next = &work->at[chain->to[i]];
        if (next->column) {
            row[next->column] += chain->chance[i] / leaving;
        } else if (next != facts) {
            add_scaled(row, next->row, chain->chance[i] / leaving, work->width);
        }
    }
}

static bool sweep_to_hubs(reduction *work) {
    const snl_chain *chain = work->chain;
    for (int state = chain->finish - 1; state >= 0; state--) {
        state_facts *facts = &work->at[state];
        if (facts->column) {
            fill_row(work, state, hub_row(work, facts->column));
        } else if (facts->lowest_user >= 0) {
            facts->row = calloc((size_t)work->width, sizeof *facts->row);
            if (!facts->row) {
                return false;
            }
            fill_row(work, state, facts->row);
        }
        for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
            state_facts *next = &work->at[chain->to[i]];
            if (next->lowest_user == state) {
                free(next->row);
                next->row = NULL;
            }
        }
    }
    return true;
}

// Makes the hub's row that of the step which leaves it for a lower hub or the finish.
static void normalise(reduction *work, int hub) {
    double *row = hub_row(work, hub);
    double pivot = 0;
    for (int column = FINISHES; column < hub; column++) {
        pivot += row[column];
    }
    work->pivots[hub] = pivot;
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

static void substitute(reduction *work, int hub, int into) {
    double *row = hub_row(work, into);
    if (row[hub] > 0) {
        add_scaled(row, hub_row(work, hub), row[hub], hub);
    }
}

// Takes the hubs a block at a time, so that the rows in use stay in the processor's cache.
static void eliminate(reduction *work) {
    enum { BLOCK = 16 };
    for (int top = work->width - 1; top >= FIRST_HUB; top -= BLOCK) {
        for (int into = top; into >= FIRST_HUB; into--) {
            for (int hub = top; hub > into && hub > top - BLOCK; hub--) {
                substitute(work, hub, into);
            }
            if (into > top - BLOCK) {
                normalise(work, into);
            }
        }
    }
}

static bool reduce(reduction *work, const snl_chain *chain) {
    *work = (reduction){.chain = chain, .at = calloc((size_t)chain->finish + 1, sizeof *work->at)};
    if (!work->at) {
        return false;
    }
    find_hubs(work);
    size_t width = (size_t)work->width;
    work->hub_rows = calloc(width * width, sizeof(double));
    work->pivots = calloc(width, sizeof(double));
    work->values = calloc(width, sizeof(double));
    if (!work->hub_rows || !work->pivots || !work->values || !sweep_to_hubs(work)) {
        return false;
    }
    eliminate(work);
    return true;
}

static void release(reduction *work) {
    for (int state = 0; work->at && state < work->chain->finish; state++) {
        free(work->at[state].row);
    }
    free(work->at);
    free(work->hub_rows);
    free(work->pivots);
    free(work->values);
}

static void fill_turns_left(reduction *work, double *by_state) {
    const snl_chain *chain = work->chain;
    for (int hub = FIRST_HUB; hub < work->width; hub++) {
        const double *row = hub_row(work, hub);
        work->values[hub] = row[TURNS];
        for (int lower = FIRST_HUB; lower < hub; lower++) {
            work->values[hub] += row[lower] > 0 ? row[lower] * work->values[lower] : 0;
        }
    }
    for (int state = 0; state <= chain->finish; state++) {
        by_state[state] = work->values[work->at[state].column];
    }
    for (int state = chain->finish - 1; state >= 0; state--) {
        const state_facts *facts = &work->at[state];
        if (!facts->column) {
            double turns = facts->turn_ends;
            for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
                turns += chain->to[i] != state ? chain->chance[i] * by_state[chain->to[i]] : 0;
            }
            by_state[state] = turns / facts->leaving;
        }
    }
}

static void fill_throws(reduction *work, double *by_state) {
    const snl_chain *chain = work->chain;
    work->values[FIRST_HUB] = 1;
    for (int hub = FIRST_HUB; hub < work->width; hub++) {
        if (work->values[hub] > 0) {
            work->values[hub] /= work->pivots[hub];
            add_scaled(work->values + hub + 1, hub_row(work, hub) + hub + 1, work->values[hub],
                       work->width - hub - 1);
        }
    }
    memset(by_state, 0, ((size_t)chain->finish + 1) * sizeof *by_state);
    for (int state = 0; state < chain->finish; state++) {
        const state_facts *facts = &work->at[state];
        by_state[state] =
            facts->column ? work->values[facts->column] : by_state[state] / facts->leaving;
        for (int i = chain->rows[state].first; i < chain->rows[state + 1].first; i++) {
            if (chain->to[i] > state && !work->at[chain->to[i]].column) {
                by_state[chain->to[i]] += chain->chance[i] * by_state[state];
            }
        }
    }
}

static bool solve(const snl_chain *chain, void (*fill)(reduction *, double *), double *by_state) {
    reduction work;
    bool reduced = reduce(&work, chain);
    if (reduced) {
        fill(&work, by_state);
    }
    release(&work);
    return reduced;
}

bool snl_solve_turns_left(const snl_chain *chain, double *by_state) {
    return solve(chain, fill_turns_left, by_state);
}

bool snl_solve_throws(const snl_chain *chain, double *by_state) {
    return solve(chain, fill_throws, by_state);
}
