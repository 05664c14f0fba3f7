// The board alone knows what landing on a square means.
#ifndef SNL_LANDING_H
#define SNL_LANDING_H

#include <snl/board.h>

typedef struct snl_landing {
    int rest;  // where the piece ends up
    int jumps; // how many it took to get there
} snl_landing;

// Takes constant time, however long the chain.
snl_landing snl_board_land(const snl_board *board, int square, bool chain);

#endif
