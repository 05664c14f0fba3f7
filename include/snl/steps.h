// What a throw did, as typed steps in the order that they happened. Whoever shows, says or counts a
// throw reads these, and need know no rule. Nothing here allocates.
#ifndef SNL_STEPS_H
#define SNL_STEPS_H

#include <snl/game.h>

#ifdef __cplusplus
extern "C" {
#endif

// Later releases may add kinds at the end, for games that use something new.
typedef enum snl_step_kind {
    // A throw has one of the first six, unless a wrong answer kept the piece where it was.
    SNL_STEP_WALK,      // square by square; backwards only to the goal, under SNL_OVERSHOOT_WIN
    SNL_STEP_BOUNCE,    // on to square `number`, and back
    SNL_STEP_ENTER,     // on to the board
    SNL_STEP_WAIT,      // for a die to show `number`
    SNL_STEP_OVERSHOOT, // no move: the goal is `number` ahead, which is below 0 for a piece past it
    SNL_STEP_TRIPLE,    // back to `to`, which may be where it stands

    SNL_STEP_RIGHT_ANSWER, // before the move that it decides, or after the walk to a snake or
                           // ladder
    SNL_STEP_WRONG_ANSWER,
    SNL_STEP_CLIMB,
    SNL_STEP_SLIDE,
    SNL_STEP_SPECIAL, // the one on `from` acts
    SNL_STEP_BUMP,    // `player` is knocked back
    SNL_STEP_FINISH,  // in place `number`
    SNL_STEP_AGAIN,   // the player throws next
    SNL_STEP_SKIPPED, // `player` is passed over; it has no squares

    SNL_STEP_NUDGE,        // comes first: one is spent, to move `number` squares more
    SNL_STEP_NUDGE_GAINED, // after the jumps, for a snake among them; `number` are now held
} snl_step_kind;

typedef struct snl_step {
    snl_step_kind kind;
    int player;
    int from, to; // the same for a step that moves nothing
    int number;
    snl_special_kind special; // of SNL_STEP_SPECIAL
} snl_step;

// A place in a throw's steps. Its fields are private. Copy it to look ahead.
typedef struct snl_steps {
    const snl_board *board;
    snl_rules rules;
    snl_report report;
    int teller, count, square;
} snl_steps;

// `game` is the one that made the report, at any point in it.
snl_steps snl_steps_of(const snl_game *game, const snl_report *report);
// Returns false when there are no more.
bool snl_steps_next(snl_steps *steps, snl_step *step);

// Whether it is one of the report's `jumps`: a ladder, a snake, or a walk forward or back.
bool snl_step_is_jump(snl_step step);

#ifdef __cplusplus
}
#endif

#endif
