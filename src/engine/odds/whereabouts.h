// The chances of where a lone piece is, carried forward a turn at a time.
#ifndef SNL_WHEREABOUTS_H
#define SNL_WHEREABOUTS_H

#include "diagonals.h"

typedef struct snl_curve_point {
    double finishes; // the chance of finishing in this turn
    double left;     // and of not having finished after it
} snl_curve_point;

typedef struct snl_whereabouts {
    snl_diagonals edges;
    snl_work *work;
    double dust;       // a state's chance that is not worth carrying
    double echo;       // the same for what bonus throws bring back, relative to what came before
    double steps;      // of work so far
    double most_steps; // past which a turn is ended wherever it has got to
    double *now;       // yet to throw in this turn
    double *thrown;    // has thrown from there in this turn
    double *next;      // has ended this turn there
    int low, high;     // outside these states `now` is zero
    bool long_turns;   // whether any turn has more than one throw
} snl_whereabouts;

// Gives whereabouts with their `work` and tolerances set the rest, with nothing anywhere. Fails
// only when memory runs out. Free it either way.
bool snl_whereabouts_begin(snl_whereabouts *where, const snl_chain *chain);
void snl_whereabouts_free(snl_whereabouts *where);

// The turn is linear, so `now` may hold values of either sign.
snl_curve_point snl_whereabouts_play_turn(snl_whereabouts *where);

// Many turns for the price of a few. Late in a long game only some slow patterns are left in the
// whereabouts, such as pieces that wait for a rare exact throw. A few dozen turns span those
// (Arnoldi, 1951), and the game goes on within that small space for as long as a bound on the error
// allows.

// About the work of one fast-forward, when a turn takes that much.
double snl_fast_forward_steps(const snl_whereabouts *where, double steps_per_turn);

// Moves the piece on by up to `most` turns, and fills in a point for each. Returns how many, which
// is 0 when memory runs out.
int snl_fast_forward(snl_whereabouts *where, snl_curve_point *points, int most);

#endif
