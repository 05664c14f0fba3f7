// Runs a match at the pace of its animation. Events go in, the engine resolves each throw at once,
// and the director plays the report back. It decides no rule, and needs no window.
#ifndef DIRECTOR_H
#define DIRECTOR_H

#include "cues.h"
#include "odds_cache.h"
#include "stepper.h"

typedef enum phase {
    PHASE_READY,    // for the next throw
    PHASE_THROWING, // dice that will need a pick are tumbling
    PHASE_CHOOSING, // they lie there until the pick is made
    PHASE_MOVING,
    PHASE_COUNTING, // the move waits for a click on the next square
    PHASE_OVER,
} phase;

// Either function may be NULL.
typedef struct director_listener {
    void *context;
    // The throw is in the match, and nothing of it has been shown yet.
    void (*threw)(void *context, const snl_report *report);
    cue_listener *cue;
} director_listener;

// The fields are for reading. All that the pointers lead to is borrowed.
typedef struct director {
    match *match;
    odds_cache *odds; // NULL in a replay, where the log does all the throwing
    const routes *jumps;
    director_listener listener;
    float speed; // may be set: 1 is normal, and INFINITY is instant
    phase phase;
    float time; // in this phase, or in the move
    stepper clock;
    snl_dice dice; // on the table; none before the first throw
    timeline move; // while moving or counting
    int counted;   // hops that may be played
} director;

director director_start(match *played, odds_cache *cache, const routes *jumps,
                        director_listener listener);
void director_end(director *spent);
// After an undo, a redo or a seek: shows the match as it now stands.
void director_reset(director *of);

// The events. Each is dropped, and returns false, when it is not what the game is waiting for.
bool director_roll(director *of);
bool director_enter_dice(director *of, snl_dice dice);
bool director_pick(director *of, int die);
bool director_count(director *of, int square);
// Plays the next throw of the log again.
bool director_replay(director *of);

void director_advance(director *of, double seconds);
// Whether time changes anything.
bool director_is_busy(const director *of);
// Whether the game is in that phase, and it is up to a person.
bool director_awaits(const director *of, phase wanted);

// What may be shown, which is never a result that the piece has not reached.
float director_shown_time(const director *of);
// NULL when no move is playing.
const beat *director_beat(const director *of);
size_t director_shown_throws(const director *of);
snl_game director_shown_game(const director *of);
// From 0 as the dice leave the hand to 1 once they have settled.
float director_tumble(const director *of);

#endif
