// Plays back what a match has just done: the dice, and then the move. It changes nothing in the
// match, decides no rule, and needs no window.
#ifndef DIRECTOR_H
#define DIRECTOR_H

#include "timeline.h"

// Time passes in fixed steps, so motion is the same at any frame rate.
#define STEP_SECONDS (1.0f / 120)
// After a stall the game goes on from where it was; it does not race to catch up.
#define MOST_CATCH_UP_SECONDS 0.25

// The moments of a move that have a sound.
typedef enum cue {
    CUE_THROW,
    CUE_HOP,
    CUE_RUNG,
    CUE_GULP, // this and the pop only decorate a snake, so a move that takes no time has neither
    CUE_SNAKE,
    CUE_POP,
    CUE_NO_MOVE,
    CUE_BUMP,
    CUE_WIN,
    CUE_FORWARD,
    CUE_BACK,
    CUE_MISS_TURN,
    CUE_THROW_AGAIN,
    CUE_BACK_TO_START,
    CUE_SNORE,
    CUE_NUDGE,
    CUE_TOKEN,
} cue;

// `step` counts the hops of a move, or the rungs of a ladder, from 0.
typedef void cue_listener(void *context, cue which, int step);

typedef enum phase {
    PHASE_READY,    // for the next throw
    PHASE_THROWING, // dice that will need a pick are tumbling
    PHASE_CHOOSING, // they lie there until the pick is made
    PHASE_MOVING,
    PHASE_COUNTING, // the move waits for a click on the next square
    PHASE_ASKING,   // and here for a question to be settled
    PHASE_OVER,
} phase;

// The fields are for reading. All that the pointers lead to is borrowed.
typedef struct director {
    const match *match;
    const routes *jumps;
    cue_listener *listener; // may be set, with its context
    void *context;
    float speed; // may be set: 1 is normal, and INFINITY is instant
    float ahead; // may be set: the seconds that have passed since the last step
    phase phase;
    float time;      // in this phase, or in the move
    snl_dice dice;   // on the table; none before the first throw
    timeline move;   // while moving, counting or asking
    int counted;     // hops that may be played
    bool unanswered; // the move goes only as far as its question
    size_t throws_before_question;
} director;

// Its `move` is to be freed.
director director_start(const match *played, const routes *jumps);
// After an undo, a redo or a seek: shows the match as it now stands.
void director_reset(director *of);

// Begins to show the throw that the match holds, or else the last that it played. The dice tumble
// first unless they are `thrown` already. With `counting`, each hop waits for director_count.
void director_show_throw(director *of, bool thrown, bool counting);
// Plays on from the question, which the match has had its answer to.
void director_show_answer(director *of, bool counting);
// Fails unless the move is waiting for that square.
bool director_count(director *of, int square);
// Plays the rest of the move without waiting.
void director_stop_counting(director *of);

// How far the move can play: up to the first hop that has not been counted.
float director_hold_time(const director *of);
// Whether dice or pieces are in motion; and then STEP_SECONDS of it.
bool director_is_playing(const director *of);
void director_step(director *of);

// What may be shown, which is never a result that the piece has not reached.
float director_shown_time(const director *of);
// NULL when no move is playing.
const beat *director_beat(const director *of);
size_t director_shown_throws(const director *of);
snl_game director_shown_game(const director *of);
// From 0 as the dice leave the hand to 1 once they have settled.
float director_tumble(const director *of);

// Which mood each character is in. Like all that is shown, it gives away no result early.
mood feelings_during(const timeline *move, float time, int player);
// During a move or between two. Between them, the last throw's joy or fall still shows.
mood feelings_of(const director *showing, int player);
// A waiting character shuts its eyes now and then, each `player` at its own moment.
mood feelings_with_blinks(mood feeling, double now, int player);

#endif
