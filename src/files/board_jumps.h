// The jumps of a board file, from its sections or from a bare list, each with its line.
#ifndef BOARD_JUMPS_H
#define BOARD_JUMPS_H

#include "ini.h"

#include <snl/board.h>

typedef struct board_jumps {
    snl_jump *jumps;
    int *lines;
    size_t count;
} board_jumps;

// `found` is to be freed even after a failure.
bool board_jumps_read(const ini *file, board_jumps *found, problem *why);
void board_jumps_free(board_jumps *spent);

#endif
