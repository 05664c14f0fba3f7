// The cell that says which choices are right: by number, by letter, or by repeating one.
#ifndef ANSWER_KEY_H
#define ANSWER_KEY_H

#include "list_import.h"

typedef struct answer_key {
    const char *cell;
    const char *choices[GRID_COLUMNS];
    uint32_t labels[GRID_COLUMNS]; // the letters that the list itself gave them, folded; or 0
    int count;                     // with the empty ones, which keep their numbers
} answer_key;

// The right choices as bits, or 0 when the cell cannot be read in that way.
uint64_t answer_key_read(const answer_key *key, key_kind kind);

#endif
