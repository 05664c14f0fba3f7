// A match with its director and a stage, and no window.
#ifndef REHEARSAL_H
#define REHEARSAL_H

#include "buffer.h"
#include "director.h"
#include "poses.h"

#define FRAME_SECONDS (1.0 / 60)

typedef struct rehearsal {
    match *match;
    odds_cache *odds;
    routes *jumps;
    director director;
    stage stage;
    buffer heard; // a word for each thing that the listener was told: "saved throw hop0 hop1 "
} rehearsal;

// Takes over `board`. NULL when the game cannot be played.
rehearsal *rehearsal_create(design *board, lineup players, match_die die);
// On the classic board, with the die scripted.
rehearsal *rehearsal_scripted(snl_rules rules, lineup players, const int *faces, size_t count);
#define rehearsal_classic(rules, players, ...)                                                     \
    rehearsal_scripted(rules, players, (const int[]){__VA_ARGS__},                                 \
                       sizeof((const int[]){__VA_ARGS__}) / sizeof(int))
// People, on a random board with labels, under random rules.
rehearsal *rehearsal_random(snl_generator *random);
void rehearsal_destroy(rehearsal *spent);

// Rolls, and takes the first die if there is a choice.
void rehearsal_throw(rehearsal *show);
// Lets frames of that length pass until the director waits. Returns how long that took.
double rehearsal_finish(rehearsal *show, double frame_seconds);

#endif
