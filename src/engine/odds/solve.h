// The chain's means, by an elimination that never subtracts, so that a mean of 1e20 is as accurate
// as one of 40.
#ifndef SNL_SOLVE_H
#define SNL_SOLVE_H

#include "chain.h"

// Both fill one value for each state, the finish included, and fail when the work is stopped or
// memory runs out.

// Mean turns until the finish, counting the one under way. INFINITY where a double cannot hold it.
bool snl_solve_turns_left(const snl_chain *chain, double *by_state, snl_work *work);
// Mean throws made from each state in a game, whose mean length must be finite.
bool snl_solve_throws(const snl_chain *chain, double *by_state, snl_work *work);

#endif
