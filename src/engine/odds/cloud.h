// The chances of where a lone piece is, carried forward a turn at a time.
#ifndef SNL_CLOUD_H
#define SNL_CLOUD_H

#include "band.h"

typedef struct snl_curve_point {
    double finishes; // the chance of finishing in this turn
    double left;     // and of not having finished after it
} snl_curve_point;

typedef struct snl_cloud {
    snl_band band;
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
} snl_cloud;

// Gives a cloud with its `work` and tolerances set the rest, with nothing anywhere. Fails only when
// memory runs out. Free it either way.
bool snl_cloud_begin(snl_cloud *cloud, const snl_chain *chain);
void snl_cloud_free(snl_cloud *cloud);

// The turn is linear, so `now` may hold values of either sign.
snl_curve_point snl_cloud_play_turn(snl_cloud *cloud);

#endif
