// A lone piece's game as a Markov chain, with one step for each throw.
//
// A state is a square, the nudges held and, where a triple rule counts them, the turn's bonus
// throws so far. Under SNL_TRIPLE_UNDO a state would also need the square where the turn began.
// Instead a turn that will be undone is one step from its first state back to that square, and the
// states inside a turn are conditioned on its not being undone.
//
// A special square may have an extra state for each count of nudges: that of a piece which is about
// to miss a turn, or of one that is inside a turn which may be undone, and has made no bonus throw.
#ifndef SNL_CHAIN_H
#define SNL_CHAIN_H

#include "policy.h"
#include "work.h"

// A state's edges are from `first` to the next state's. Those from `ending` on end the turn.
typedef struct snl_chain_row {
    int first;
    int ending;
    snl_piece piece;
    // The chances that a turn which has got here is not undone; and is, by the nudges then held.
    double kept, undone[SNL_MAX_NUDGES + 1];
} snl_chain_row;

typedef struct snl_chain {
    int layers; // states for each count of nudges on each square but the goal
    int nudge_counts;
    int goal;
    int start;
    int finish;       // the highest state, and the only one without edges
    int *extra_state; // by square, with no nudge; 0 for none
    snl_chain_row *rows;
    int *to;
    double *chance;
} snl_chain;

// Fails when the work is stopped or memory runs out. Free the chain either way.
bool snl_chain_build(snl_chain *chain, const snl_policy *policy, snl_work *work);
void snl_chain_free(snl_chain *chain);

// States rise with the square, and as nudges are spent, so that few throws lead to lower ones. The
// extra ones come last.
static inline int snl_chain_state(const snl_chain *chain, snl_piece piece) {
    if (piece.square == chain->goal) {
        return chain->finish;
    }
    if ((piece.must_miss || (piece.mid_turn && piece.bonus_throws == 0)) &&
        chain->extra_state[piece.square]) {
        return chain->extra_state[piece.square] + piece.nudges;
    }
    int layer = piece.bonus_throws < chain->layers ? piece.bonus_throws : 0;
    int square = piece.square + (piece.square < chain->goal);
    return (square * chain->nudge_counts - piece.nudges) * chain->layers - 1 - layer;
}

// The share of such a piece's turns that the chain follows.
static inline double snl_chain_kept(const snl_chain *chain, snl_piece piece) {
    return piece.mid_turn ? chain->rows[snl_chain_state(chain, piece)].kept : 1;
}

// Fills in the fewest whole turns that come before each state, or -1 for one out of reach. Fails
// only when memory runs out.
bool snl_chain_fewest_turns(const snl_chain *chain, int *by_state);

// The chain's means, by an elimination that never subtracts, so that a mean of 1e20 is as accurate
// as one of 40.

// Both fill one value for each state, the finish included, and fail when the work is stopped or
// memory runs out.

// Mean turns until the finish, counting the one under way. INFINITY where a double cannot hold it.
bool snl_solve_turns_left(const snl_chain *chain, double *by_state, snl_work *work);
// Mean throws made from each state in a game, whose mean length must be finite.
bool snl_solve_throws(const snl_chain *chain, double *by_state, snl_work *work);

#endif
