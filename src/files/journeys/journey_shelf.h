// The journey that came with the game, and the person's own.
#ifndef JOURNEY_SHELF_H
#define JOURNEY_SHELF_H

#include "journey_file.h"

#define JOURNEY_DEFAULT "four-worlds"

// With every stage's board, which the window can play, in a world that is there. One of the
// person's own replaces a shipped one with the same id.
journey *journey_shelf_open(const char *id, problem *why);

typedef struct journey_list {
    int count;
    journey **journeys;
    int left_out;
    problem *troubles; // one for each of those
} journey_list;

// The default, then the person's own by name.
journey_list journey_shelf_list(void);
void journey_list_free(journey_list *spent);

// Its name, or a stage's sentence, as people are to see it.
const char *journey_words(const journey *of, const char *text);

// What a saved game calls the stage. It outlasts a change to the board or to the order of stages.
phrase journey_stage_id(const journey *of, int stage);
// The index of the stage with that id, or -1.
int journey_find_stage(const journey *of, const char *stage_id);

#endif
