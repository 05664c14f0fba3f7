// The chain's edges that end a turn, laid out to be followed thousands of times. Most of them go
// forward by one of a few distances, and those are kept as diagonals, which a processor can
// multiply several at a time.
#ifndef SNL_BAND_H
#define SNL_BAND_H

#include "chain.h"

typedef struct snl_stray {
    int from;
    int edge; // in the chain
} snl_stray;

typedef struct snl_band {
    const snl_chain *chain;
    int squares; // a diagonal has an edge for each
    int diagonals;
    int *distances;    // by diagonal
    double *chances;   // by diagonal * squares + square
    snl_stray *strays; // the edges on no diagonal
    int *first_stray;  // by state
} snl_band;

// Fails only when memory runs out. Free the band either way.
bool snl_band_build(snl_band *band, const snl_chain *chain);
void snl_band_free(snl_band *band);

// The steps of work in following an edge on a diagonal.
double snl_band_steps_per_edge(const snl_chain *chain);

// Adds to `next` where the chances in states `low` to `high` of `now` end the turn. Returns the
// steps of work that took.
double snl_band_follow(const snl_band *band, const double *restrict now, int low, int high,
                       double *restrict next);

#endif
