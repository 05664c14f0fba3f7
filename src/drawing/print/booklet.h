// The order of the pages.
#ifndef BOOKLET_H
#define BOOKLET_H

#include "pen.h"

// Different boards for the tables of one class, on which games take equally long.
typedef struct board_set {
    int count;
    board_design *boards[PRINT_MOST_BOARDS];
} board_set;

// The first is a copy of `model`. The others differ from it only in their jumps, and their mean
// length is within 2% of its own. The set is to be freed even when this fails.
bool board_set_make(const board_design *model, int count, uint64_t seed, const snl_watcher *watcher,
                    board_set *set, problem *why);
void board_set_free(board_set *spent);

// Fails when the set of boards cannot be made. When it is called off it leaves pages out.
bool booklet_draw(pen *with, problem *why);

#endif
