// A runner with a playfield, and no window.
#ifndef REHEARSAL_H
#define REHEARSAL_H

#include "buffer.h"
#include "poses.h"
#include "runner.h"

#define FRAME_SECONDS (1.0 / 60)

typedef struct rehearsal {
    runner *runner;
    match *match; // these three are the runner's
    const routes *jumps;
    director *director;
    size_t throws_heard;
    playfield field;
    buffer heard; // a word for each throw in the match, and each cue: "saved throw hop0 hop1 "
} rehearsal;

// Takes over `board`. NULL when the game cannot be played.
rehearsal *rehearsal_create(board_design *design, lineup players, match_die die);
// On the classic board, with the die scripted.
rehearsal *rehearsal_scripted(snl_rules rules, lineup players, const int *faces, size_t count);
#define rehearsal_classic(rules, players, ...)                                                     \
    rehearsal_scripted(rules, players, (const int[]){__VA_ARGS__},                                 \
                       sizeof((const int[]){__VA_ARGS__}) / sizeof(int))
// People, on a random board with labels, under random rules.
rehearsal *rehearsal_random(snl_generator *random);
rehearsal *rehearsal_random_asking(snl_generator *random, snl_ask ask);
void rehearsal_destroy(rehearsal *spent);

// Commands for the seat that is awaited. Each returns whether it was taken.
bool rehearsal_roll(rehearsal *show);
bool rehearsal_enter_dice(rehearsal *show, snl_dice dice);
bool rehearsal_pick(rehearsal *show, int die);
bool rehearsal_count(rehearsal *show, int square);
bool rehearsal_answer(rehearsal *show, int choice);
bool rehearsal_judge(rehearsal *show, bool right);
bool rehearsal_do(rehearsal *show, seat_action action);
// Rolls, takes the first die if there is a choice, and judges a question that is asked aloud.
void rehearsal_throw(rehearsal *show);
// Lets frames of that length pass until the runner waits. Returns how long that took.
double rehearsal_finish(rehearsal *show, double frame_seconds);

#endif
