// The chain's edges that end a turn, laid out to be followed thousands of times. Most of them go
// forward by one of a few distances, and those are kept as diagonals, which a processor can
// multiply several at a time.
#ifndef SNL_DIAGONALS_H
#define SNL_DIAGONALS_H

#include "chain.h"

typedef struct snl_stray {
    int from;
    int edge; // in the chain
} snl_stray;

typedef struct snl_diagonals {
    const snl_chain *chain;
    int squares; // a diagonal has an edge for each
    int count;
    int *distances;    // by diagonal
    double *chances;   // by diagonal * squares + square
    snl_stray *strays; // the edges on no diagonal
    int *first_stray;  // by state
} snl_diagonals;

// Fails only when memory runs out. Free them either way.
bool snl_diagonals_build(snl_diagonals *edges, const snl_chain *chain);
void snl_diagonals_free(snl_diagonals *edges);

// The steps of work in following an edge on a diagonal.
double snl_diagonals_steps_per_edge(const snl_chain *chain);

// Adds to `next` where the chances in states `low` to `high` of `now` end the turn. Returns the
// steps of work that took.
double snl_diagonals_follow(const snl_diagonals *edges, const double *restrict now, int low,
                            int high, double *restrict next);

#endif
