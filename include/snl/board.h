// A board: its size and one map of jumps. A board that exists is valid, and never changes.
#ifndef SNL_BOARD_H
#define SNL_BOARD_H

#include <snl/error.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SNL_MIN_SQUARES 4
#define SNL_MAX_SQUARES 10000

// A ladder when it goes up, a snake when it goes down.
typedef struct snl_jump {
    int from;
    int to;
} snl_jump;

typedef struct snl_board snl_board;

// Squares count from 1; 0 is the place off the board. A jump given twice counts once.
// Returns NULL when the board would not be valid.
snl_board *snl_board_create(int squares, const snl_jump *jumps, size_t count, snl_error *error);
// These two return NULL only when memory runs out.
snl_board *snl_board_classic(void);
snl_board *snl_board_copy(const snl_board *board);
void snl_board_destroy(snl_board *board);

// How many squares there are, which is also the number of the last.
int snl_board_squares(const snl_board *board);
size_t snl_board_jump_count(const snl_board *board);
// Sorted by `from`, and good for as long as the board is.
const snl_jump *snl_board_jumps(const snl_board *board);
// Where the jump that starts on `square` ends, or 0 when none starts there.
int snl_board_jump_from(const snl_board *board, int square);

typedef struct snl_landing {
    int rest;  // where the piece ends up
    int jumps; // how many it took to get there
} snl_landing;

// What becomes of a piece that lands on `square`, from 1 to the last. It takes constant time,
// however long the chain.
snl_landing snl_board_land(const snl_board *board, int square, bool chain);

// Refuses every jump that touches square 1 or the last square.
bool snl_board_check_strict(const snl_board *board, snl_error *error);

#ifdef __cplusplus
}
#endif

#endif
