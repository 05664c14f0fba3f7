#include "diagonals.h"

#include <stdlib.h>

// Distances are in states. Every turn begins in the same layer, so all the edges of one distance
// come from one layer too.
enum { LONGEST_DISTANCE = (2 * SNL_MAX_SIDES + 1) * SNL_TRIPLE_THROW, NO_DIAGONAL = -1 };

static int distance_of(const snl_chain *chain, int state, int edge) {
    int distance = chain->to[edge] - state;
    bool begins_turn = chain->layers == 1 || chain->to[edge] % chain->layers == chain->layers - 1;
    return begins_turn && distance > 0 && distance < LONGEST_DISTANCE ? distance : 0;
}

// A distance gets a diagonal when that would be at least half full. Returns the count of strays.
static int choose_diagonals(snl_diagonals *edges, int diagonal_at[LONGEST_DISTANCE]) {
    const snl_chain *chain = edges->chain;
    int edges_at[LONGEST_DISTANCE] = {0};
    for (int state = 0; state < chain->finish; state++) {
        for (int i = chain->rows[state].ending; i < chain->rows[state + 1].first; i++) {
            edges_at[distance_of(chain, state, i)]++;
        }
    }
    int strays = 0;
    for (int distance = 0; distance < LONGEST_DISTANCE; distance++) {
        bool common = distance > 0 && 2 * edges_at[distance] > edges->squares;
        diagonal_at[distance] = common ? edges->count++ : NO_DIAGONAL;
        strays += common ? 0 : edges_at[distance];
    }
    return strays;
}

bool snl_diagonals_build(snl_diagonals *edges, const snl_chain *chain) {
    *edges = (snl_diagonals){.chain = chain, .squares = chain->finish / chain->layers + 1};
    int diagonal_at[LONGEST_DISTANCE];
    size_t strays = (size_t)choose_diagonals(edges, diagonal_at);
    size_t states = (size_t)chain->finish;
    edges->distances = calloc((size_t)edges->count + 1, sizeof *edges->distances);
    edges->chances =
        calloc((size_t)edges->count * (size_t)edges->squares + 1, sizeof *edges->chances);
    edges->strays = calloc(strays + 1, sizeof *edges->strays);
    edges->first_stray = calloc(states + 1, sizeof *edges->first_stray);
    if (!edges->distances || !edges->chances || !edges->strays || !edges->first_stray) {
        return false;
    }
    int stray = 0;
    for (int state = 0; state < chain->finish; state++) {
        for (int i = chain->rows[state].ending; i < chain->rows[state + 1].first; i++) {
            int distance = distance_of(chain, state, i);
            int diagonal = diagonal_at[distance];
            if (diagonal == NO_DIAGONAL) {
                edges->strays[stray++] = (snl_stray){state, i};
            } else {
                edges->distances[diagonal] = distance;
                edges->chances[diagonal * edges->squares + state / chain->layers] =
                    chain->chance[i];
            }
        }
        edges->first_stray[state + 1] = stray;
    }
    return true;
}

void snl_diagonals_free(snl_diagonals *edges) {
    free(edges->distances);
    free(edges->chances);
    free(edges->strays);
    free(edges->first_stray);
}

double snl_diagonals_steps_per_edge(const snl_chain *chain) {
    enum { EDGES_IN_CACHE = 1000000 };
    return chain->rows[chain->finish].first > EDGES_IN_CACHE ? 1.4 : 0.6;
}

static void follow_diagonal(const snl_diagonals *edges, int diagonal, const double *restrict now,
                            int low, int high, double *restrict next) {
    const double *chances = edges->chances + diagonal * edges->squares;
    int distance = edges->distances[diagonal];
    int layers = edges->chain->layers;
    int end = high < edges->chain->finish - distance ? high : edges->chain->finish - distance;
    if (layers == 1) { // apart, so that it is done several at a time
        for (int state = low; state <= end; state++) {
            next[state + distance] += now[state] * chances[state];
        }
        return;
    }
    int square = low / layers;
    for (int state = (square + 1) * layers - 1 - distance % layers; state <= end; state += layers) {
        next[state + distance] += now[state] * chances[square++];
    }
}

double snl_diagonals_follow(const snl_diagonals *edges, const double *restrict now, int low,
                            int high, double *restrict next) {
    const snl_chain *chain = edges->chain;
    for (int diagonal = 0; diagonal < edges->count; diagonal++) {
        follow_diagonal(edges, diagonal, now, low, high, next);
    }
    int first = edges->first_stray[low];
    int end = edges->first_stray[high + 1];
    for (int i = first; i < end; i++) {
        snl_stray stray = edges->strays[i];
        next[chain->to[stray.edge]] += now[stray.from] * chain->chance[stray.edge];
    }
    int on_diagonals = edges->count * (high - low + 1) / chain->layers;
    return snl_diagonals_steps_per_edge(chain) * (on_diagonals + 3.0 * (end - first));
}
