#include "band.h"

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
static int choose_diagonals(snl_band *band, int diagonal_at[LONGEST_DISTANCE]) {
    const snl_chain *chain = band->chain;
    int edges[LONGEST_DISTANCE] = {0};
    for (int state = 0; state < chain->finish; state++) {
        for (int i = chain->rows[state].ending; i < chain->rows[state + 1].first; i++) {
            edges[distance_of(chain, state, i)]++;
        }
    }
    int strays = 0;
    for (int distance = 0; distance < LONGEST_DISTANCE; distance++) {
        bool common = distance > 0 && 2 * edges[distance] > band->squares;
        diagonal_at[distance] = common ? band->diagonals++ : NO_DIAGONAL;
        strays += common ? 0 : edges[distance];
    }
    return strays;
}

bool snl_band_build(snl_band *band, const snl_chain *chain) {
    *band = (snl_band){.chain = chain, .squares = chain->finish / chain->layers + 1};
    int diagonal_at[LONGEST_DISTANCE];
    size_t strays = (size_t)choose_diagonals(band, diagonal_at);
    size_t states = (size_t)chain->finish;
    band->distances = calloc((size_t)band->diagonals + 1, sizeof *band->distances);
    band->chances =
        calloc((size_t)band->diagonals * (size_t)band->squares + 1, sizeof *band->chances);
    band->strays = calloc(strays + 1, sizeof *band->strays);
    band->first_stray = calloc(states + 1, sizeof *band->first_stray);
    if (!band->distances || !band->chances || !band->strays || !band->first_stray) {
        return false;
    }
    int stray = 0;
    for (int state = 0; state < chain->finish; state++) {
        for (int i = chain->rows[state].ending; i < chain->rows[state + 1].first; i++) {
            int distance = distance_of(chain, state, i);
            int diagonal = diagonal_at[distance];
            if (diagonal == NO_DIAGONAL) {
                band->strays[stray++] = (snl_stray){state, i};
            } else {
                band->distances[diagonal] = distance;
                band->chances[diagonal * band->squares + state / chain->layers] = chain->chance[i];
            }
        }
        band->first_stray[state + 1] = stray;
    }
    return true;
}

void snl_band_free(snl_band *band) {
    free(band->distances);
    free(band->chances);
    free(band->strays);
    free(band->first_stray);
}

double snl_band_steps_per_edge(const snl_chain *chain) {
    enum { EDGES_IN_CACHE = 1000000 };
    return chain->rows[chain->finish].first > EDGES_IN_CACHE ? 1.4 : 0.6;
}

static void follow_diagonal(const snl_band *band, int diagonal, const double *restrict now, int low,
                            int high, double *restrict next) {
    const double *chances = band->chances + diagonal * band->squares;
    int distance = band->distances[diagonal];
    int layers = band->chain->layers;
    int end = high < band->chain->finish - distance ? high : band->chain->finish - distance;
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

double snl_band_follow(const snl_band *band, const double *restrict now, int low, int high,
                       double *restrict next) {
    const snl_chain *chain = band->chain;
    for (int diagonal = 0; diagonal < band->diagonals; diagonal++) {
        follow_diagonal(band, diagonal, now, low, high, next);
    }
    int first = band->first_stray[low];
    int end = band->first_stray[high + 1];
    for (int i = first; i < end; i++) {
        snl_stray stray = band->strays[i];
        next[chain->to[stray.edge]] += now[stray.from] * chain->chance[stray.edge];
    }
    int on_diagonals = band->diagonals * (high - low + 1) / chain->layers;
    return snl_band_steps_per_edge(chain) * (on_diagonals + 3.0 * (end - first));
}
