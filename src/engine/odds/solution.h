// What an snl_odds holds.
#ifndef SNL_SOLUTION_H
#define SNL_SOLUTION_H

#include "chain.h"

#include <snl/odds.h>

struct snl_odds {
    snl_board *board;
    double *choice_values; // what `policy` goes by
    snl_policy policy;
    snl_chain chain;
    double *turns_left; // by state
};

// A mean as the library reports it: INFINITY once it is too large to be trusted.
double snl_reported_mean(double mean);

#endif
