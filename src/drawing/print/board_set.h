// Different boards for the tables of one class, on which games take equally long.
#ifndef BOARD_SET_H
#define BOARD_SET_H

#include "print_order.h"

typedef struct board_set {
    int count;
    board_design *boards[PRINT_MOST_BOARDS];
} board_set;

// The first is a copy of `model`. The others differ from it only in their jumps, and their mean
// length is within 2% of its own. The set is to be freed even when this fails.
bool board_set_make(const board_design *model, int count, uint64_t seed, const snl_watcher *watcher,
                    board_set *set, problem *why);
void board_set_free(board_set *spent);

#endif
