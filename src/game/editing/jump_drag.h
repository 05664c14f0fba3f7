// One end of a snake or ladder, a special or the goal being carried across a board, and what
// letting go would do.
#ifndef JUMP_DRAG_H
#define JUMP_DRAG_H

#include "design.h"
#include "problem.h"

typedef enum cargo {
    CARGO_JUMP,
    CARGO_SPECIAL,
    CARGO_GOAL,
    CARGO_NEW_LADDER, // from here on, they come from off the board
    CARGO_NEW_SNAKE,
    CARGO_NEW_SPECIAL,
    CARGO_CONTENT, // words or a picture: only the square is followed
} cargo;

// Zeroed, it holds nothing.
typedef struct jump_drag {
    bool holding;
    cargo carried;         // what is no jump is carried as one, from where it was
    bool by_start;         // which end is carried
    int replaces;          // where the jump started when it was picked up; 0 for a new one
    int taken_at;          // the square that it was picked up from
    snl_jump jump;         // as it now lies; the carried end is 0 while it is off the board
    snl_special special;   // a new one
    board_design *outcome; // NULL where letting go would change nothing, or is refused
    bool refused;
    problem why; // when it is
} jump_drag;

// The snake or ladder that starts on the square, or else the first that ends there. Both ends are 0
// for none.
snl_jump jump_drag_jump_at(const board_design *design, int square);

// Picks up the end of `jump` that is on `square`. A jump of two zeros starts a new one there.
void jump_drag_take(jump_drag *drag, snl_jump jump, int square);
// Picks up the special or the goal that is on `square`, or with 0 something new.
void jump_drag_take_square(jump_drag *drag, cargo carried, int square);
// `square` is 0 off the board.
void jump_drag_move(jump_drag *drag, const board_design *design, int square);
// Where the carried end is.
int jump_drag_square(const jump_drag *drag);
// Returns the changed board, which is the caller's, or NULL. A refusal stays until the next drag.
board_design *jump_drag_let_go(jump_drag *drag);
// Puts everything back, and forgets any refusal.
void jump_drag_cancel(jump_drag *drag);

#endif
