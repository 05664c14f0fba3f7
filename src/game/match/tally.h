// What a match's throws add up to.
#ifndef TALLY_H
#define TALLY_H

#include "match.h"

typedef struct tally {
    int standing[SNL_MAX_PLAYERS];           // players: by place, and then the furthest on first
    snl_jump longest_climb[SNL_MAX_PLAYERS]; // zeros for a player who had none
    snl_jump longest_slide[SNL_MAX_PLAYERS];
    int faces[SNL_MAX_SIDES + 1]; // how often each came up
    double fair_count;            // what a fair die would give each face
    double fair_spread;           // and how far from that a count stays, about 19 times in 20
    bool tells_fairness;          // enough dice were thrown for those two to mean anything
} tally;

tally tally_of(const match *played);

#endif
