// For board_contents.c: how far the reading has got, and taking one row.
// A problem from here has no file or line.
#ifndef BOARD_GATHERING_H
#define BOARD_GATHERING_H

#include "board_contents.h"
#include "board_table.h"

typedef struct board_gathering {
    const ini *file;
    board_contents *found;
    size_t jumps_capacity, lines_capacity, labels_capacity, specials_capacity;

    // What the last heading and header say of the rows below them.
    jump_kind kind;
    bool in_labels, in_specials;
    const ini_entry *header; // or NULL, and then `table` means nothing
    board_table table;
} board_gathering;

bool board_gathering_take(board_gathering *into, const ini_entry *row, problem *why);

#endif
