// A throw's steps as a list of beats to play one after another. It holds squares and seconds only,
// so the window can change size in the middle of a move.
#ifndef TIMELINE_H
#define TIMELINE_H

#include "match.h"
#include "route.h"

#include <snl/steps.h>

typedef enum beat_kind {
    BEAT_THROW, // the dice tumble and settle
    BEAT_HOP,   // to the next square
    BEAT_READ,  // a pause for the label on `to`
    BEAT_CLIMB,
    BEAT_HURRAY, // a leap at the top
    BEAT_BITE,   // the snake's head reacts
    BEAT_SLIDE,
    BEAT_DAZE,   // a wobble at the bottom
    BEAT_REFUSE, // the piece cannot move, and shakes its head
    BEAT_RETURN, // the triple rule or a special sends the piece back
    BEAT_BUMP,   // the bumped pieces fly back
    BEAT_CHEER,  // the piece has finished
    BEAT_ASK,    // the piece stands ready for its question
    BEAT_ANSWER, // and takes in how it answered
    BEAT_SIGN,   // the sign of a special square jumps up
    BEAT_STRIDE, // to the next square, forward or back, as the sign says
    BEAT_DOZE,   // the piece is to miss a turn
    BEAT_TWIRL,  // it is to throw again
    BEAT_NUDGE,  // it stretches for a square more, or digs in its heels for one fewer
    BEAT_TOKEN,  // a snake leaves it a nudge
    BEAT_PASS,   // the step's player is passed over; these follow the closing cheer or rest
    BEAT_REST,   // a breath before the next throw
} beat_kind;

typedef struct beat {
    beat_kind kind;
    float start, seconds;
    int from, to;  // the moving piece's squares
    int count;     // of a hop, how many came before it
    snl_step step; // that it acts out; the beats around the steps have the nearest
} beat;

typedef struct timeline {
    snl_game before, after;
    snl_report report;
    beat *beats;
    int count;
    float seconds;
} timeline;

#define TIMELINE_THROW_SECONDS 0.6f
#define TIMELINE_HOP_FLIGHT                                                                        \
    0.78f // the part of a hop that is in the air; the landing takes the rest

// Leaves out the throw when `thrown`, for dice that are already lying there.
timeline timeline_of_throw(const match *played, size_t index, const routes *jumps, bool thrown);
// Of the throw that waits for an answer, as far as its BEAT_ASK. Its report has no outcome yet.
timeline timeline_to_question(const match *played, const routes *jumps, bool thrown);
void timeline_free(timeline *spent);

// How many steps a climb is made in: one for each rung, unless that would be a blur.
int timeline_pulls(const route *ladder);
// The beat that is playing at that time, or the last.
const beat *timeline_beat_at(const timeline *of, float time);
// From 0 to 1.
float beat_progress(const beat *of, float time);
// Whether all the moving is done by then.
bool timeline_is_closing(const timeline *of, const beat *during);
// Where every piece stands as the beat begins, and as it ends.
void timeline_squares(const timeline *of, const beat *during, int before[SNL_MAX_PLAYERS],
                      int after[SNL_MAX_PLAYERS]);

#endif
