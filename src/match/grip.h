// One end of a snake or ladder being carried across a board, and what letting go would do.
#ifndef GRIP_H
#define GRIP_H

#include "design.h"
#include "problem.h"

// Zeroed, it holds nothing.
typedef struct grip {
    bool holding;
    bool by_start;   // which end is carried
    int replaces;    // where the jump started when it was picked up; 0 for a new one
    int taken_at;    // the square that it was picked up from
    snl_jump jump;   // as it now lies; the carried end is 0 while it is off the board
    design *outcome; // NULL where letting go would change nothing, or is refused
    bool refused;
    problem why; // when it is
} grip;

// The jump that starts on the square, or else the first that ends there. Both ends are 0 for none.
snl_jump grip_jump_at(const design *board, int square);

// Picks up the end of `jump` that is on `square`. A jump of two zeros starts a new one there.
void grip_take(grip *hand, snl_jump jump, int square);
// `square` is 0 off the board.
void grip_move(grip *hand, const design *board, int square);
// Where the carried end is.
int grip_square(const grip *hand);
// Returns the changed board, which is the caller's, or NULL. A refusal stays until the next grip.
design *grip_let_go(grip *hand);
// Puts everything back, and forgets any refusal.
void grip_cancel(grip *hand);

#endif
