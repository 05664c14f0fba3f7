// A lone piece's game as a Markov chain, with one step for each throw.
//
// A state is a square and, where a triple rule counts them, the turn's bonus throws so far. Under
// SNL_TRIPLE_UNDO a state would also need the square where the turn began. Instead a turn that will
// be undone is one step from its first state back to it, and the states inside a turn are
// conditioned on its not being undone.
#ifndef SNL_CHAIN_H
#define SNL_CHAIN_H

#include "policy.h"
#include "work.h"

// A state's edges are from `first` to the next state's. Those from `ending` on end the turn.
typedef struct snl_chain_row {
    int first;
    int ending;
    double undone; // the chance that a turn which has got here is undone
} snl_chain_row;

typedef struct snl_chain {
    int layers; // states for each square
    int start;
    int finish; // the highest state, and the only one without edges
    snl_chain_row *rows;
    int *to;
    double *chance;
} snl_chain;

// Fails when the work is stopped or memory runs out. Free the chain either way.
bool snl_chain_build(snl_chain *chain, const snl_policy *policy, snl_work *work);
void snl_chain_free(snl_chain *chain);

// States rise with the square, so that only snakes, bounces and restarts lead to lower ones.
int snl_chain_state(const snl_chain *chain, int square, int bonus_throws);
// The share of the turns at this state that the chain follows.
double snl_chain_kept(const snl_chain *chain, int square, int bonus_throws);

// Fills in the fewest whole turns that come before each state, or -1 for one out of reach. Fails
// only when memory runs out.
bool snl_chain_fewest_turns(const snl_chain *chain, int *by_state);

#endif
