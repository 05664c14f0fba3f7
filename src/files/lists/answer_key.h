// The cell that says which choices are right: by number, by letter, or by repeating one.
#ifndef ANSWER_KEY_H
#define ANSWER_KEY_H

#include "cell_grid.h"
#include "list_reading.h"

typedef struct answer_key {
    int line;
    const char *cell; // NULL when the first choice is right
    const char *choices[GRID_COLUMNS];
    int count; // with the empty ones, which keep their numbers
} answer_key;

// "2" may mean the second choice or the choice "2", and only other rows can tell. Each of these is
// the first line whose key can be read in that way alone, or in both with different results.
typedef struct key_usage {
    int by_place, by_text, either;
} key_usage;

// Adds the choices to the draft.
bool answer_key_apply(list_reading *reading, const answer_key *key, key_usage *usage,
                      question_draft *draft);
// After the last row.
bool answer_key_check(list_reading *reading, const key_usage *usage);

#endif
