// The moments of a move that have a sound.
#ifndef CUES_H
#define CUES_H

#include "timeline.h"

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
} cue;

// `step` counts the hops of a move, or the rungs of a ladder, from 0.
typedef void cue_listener(void *context, cue which, int step);

// Gives the listener each cue from `from` up to, but not including, `until`.
void cues_between(const timeline *move, const routes *jumps, float from, float until,
                  cue_listener *hear, void *context);
// Only the last of them, for a move that takes no time.
void cues_last_between(const timeline *move, const routes *jumps, float from, float until,
                       cue_listener *hear, void *context);

#endif
