// A search for a layout of some length. It begins by caring mostly for looks, and cares more for
// the length the longer that is missed, so an ordinary wish gets a handsome board and an extreme
// one still gets a board.
#ifndef SNL_SEARCH_H
#define SNL_SEARCH_H

#include "estimate.h"

#include <snl/generate.h>

#define SNL_PROMISED_SHARE 0.02 // how near the length must be
#define SNL_LONGEST_WISH 100000.0

typedef struct snl_candidate {
    snl_layout layout;
    double ugliness;
    double tail;  // what its very long games count against it, as ugliness does
    double turns; // INFINITY when it cannot be played, or takes too long to solve
} snl_candidate;

typedef struct snl_search {
    snl_grid grid;
    snl_candidate current;
    snl_candidate nearest;  // or, of those that are near enough, the best looking
    double allowance;       // seconds of counted work for one climb
    double spent;           // and in all so far
    snl_error_code stopped; // by the watcher, or for want of memory; nothing more is then done
    bool choosy;            // keeps to balanced layouts, and counts a long tail against them

    const snl_rules *rules;
    const snl_watcher *watcher;
    double share_done;
    double climb_began;  // what was spent before its first layout
    double solving_took; // last time; at least that, if it was given up
    snl_generator random;
    int effort; // how many candidates one climb may solve
    snl_candidate trial, tweaked;

    // Where solving is dear, a candidate is a run of changes that were chosen by estimates.
    bool estimating;
    bool learnt; // whether the estimator has the current candidate
    int stride;  // the most changes in a run
    snl_estimator estimator;

    snl_traffic traffic[SNL_MAX_SQUARES + 1];
    bool reserved[SNL_MAX_SQUARES + 1];
} snl_search;

// `search` is zeroed, and `watcher` may be NULL.
void snl_search_init(snl_search *search, const snl_wish *wish, double allowance,
                     const snl_watcher *watcher);
// Makes a new layout the current one. Fails when the grid has no room for a snake and a ladder.
bool snl_search_begin(snl_search *search, uint64_t seed);
// Makes an earlier candidate the current one.
void snl_search_resume(snl_search *search, const snl_candidate *from);
// Whether a climb could solve enough layouts like the one just begun to get anywhere.
bool snl_search_is_affordable(const snl_search *search);
// Goes from the current candidate towards that length. Returns whether `nearest` is near enough.
bool snl_search_climb(snl_search *search, double turns);

bool snl_is_near_enough(double turns, double wished);

#endif
