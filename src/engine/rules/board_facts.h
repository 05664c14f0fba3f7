// What a board holds, for the moves that look at it millions of times.
#ifndef SNL_BOARD_FACTS_H
#define SNL_BOARD_FACTS_H

#include <snl/board.h>

typedef struct snl_square_facts {
    int jump_to; // 0 where no jump starts
    snl_special_kind special;
    snl_landing chained; // `rest` is 0 until it has been worked out
    bool chain_has_snake;
} snl_square_facts;

struct snl_board {
    int squares;
    int goal;
    size_t jump_count, special_count;
    snl_jump *jumps;
    snl_special *specials;
    snl_square_facts at[]; // by square, from 0
};

static inline bool snl_is_snake_head(const snl_board *board, int square) {
    const snl_square_facts *facts = &board->at[square];
    return facts->jump_to && facts->jump_to < square && !facts->special;
}

static inline snl_landing snl_land(const snl_board *board, int square, bool chain) {
    const snl_square_facts *facts = &board->at[square];
    return chain || !facts->jump_to ? facts->chained : (snl_landing){facts->jump_to, 1};
}

#endif
