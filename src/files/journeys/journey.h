// The journey that came with the game, and the person's own. docs/reference/journey.md describes
// the format of a journey's list of stages.
#ifndef JOURNEY_H
#define JOURNEY_H

#include "buffer.h"
#include "design.h"
#include "path.h"
#include "puzzle.h"

#define JOURNEY_INI "journey.ini"
enum {
    JOURNEY_MOST_STAGES = 60,
    JOURNEY_NAME_BYTES = 60 * UTF8_MAX_BYTES + 1,
    JOURNEY_SENTENCE_BYTES = 120 * UTF8_MAX_BYTES + 1,
};

// The picture of what a stage brings.
typedef enum emblem {
    EMBLEM_LADDER,
    EMBLEM_SNAKE,
    EMBLEM_ARROWS,
    EMBLEM_MISS_A_TURN,
    EMBLEM_THROW_AGAIN,
    EMBLEM_BACK_TO_START,
    EMBLEM_SIX_AGAIN,
    EMBLEM_BUMP,
    EMBLEM_TWO_DICE,
    EMBLEM_PICK,
    EMBLEM_BOUNCE,
    EMBLEM_QUESTION,
    EMBLEM_CHAIN,
    EMBLEM_GOAL,
    EMBLEM_NUDGE,
} emblem;

typedef struct journey_stage {
    char board[JOURNEY_NAME_BYTES]; // a file beside the list
    char world[JOURNEY_NAME_BYTES];
    char sentence[JOURNEY_SENTENCE_BYTES];
    emblem picture;
    puzzle_throws throws; // none, unless it is a puzzle
    int level;            // of a puzzle, from 1
    int throws_line;
    int board_line, world_line; // the second is 0 when it stays in the last stage's world
    board_design *design;       // NULL until journey_shelf_open has read it
} journey_stage;

typedef struct journey {
    char id[JOURNEY_NAME_BYTES]; // its folder's name
    char name[JOURNEY_NAME_BYTES];
    bool shipped; // so its words are in the catalogues
    int count;    // at least 1
    journey_stage stages[JOURNEY_MOST_STAGES];
} journey;

// Opens neither the boards nor the worlds.
journey *journey_file_parse(const char *path, const buffer *bytes, problem *why);
void journey_destroy(journey *spent);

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

// Its board's name. A puzzle with no other is "Puzzle 7".
phrase journey_stage_name(const journey *of, int stage);
// Counts the puzzles up to that stage.
int journey_puzzle_number(const journey *of, int stage);

// What a saved game calls the stage. It outlasts a change to the board or to the order of stages.
phrase journey_stage_id(const journey *of, int stage);
// The index of the stage with that id, or -1.
int journey_find_stage(const journey *of, const char *stage_id);

#endif
