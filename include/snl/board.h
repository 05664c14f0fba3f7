// A board: its size, its goal, one map of jumps and its special squares. A board that exists is
// valid, and never changes.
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

typedef enum snl_special_kind {
    SNL_SPECIAL_NONE,
    SNL_SPECIAL_FORWARD, // these two are jumps that are walked
    SNL_SPECIAL_BACK,
    SNL_SPECIAL_MISS_TURN,
    SNL_SPECIAL_THROW_AGAIN,
    SNL_SPECIAL_BACK_TO_START,
} snl_special_kind;

typedef struct snl_special {
    int square;
    snl_special_kind kind;
    int distance; // in squares, forward or back; 0 for the other kinds
} snl_special;

// All that a board is made from. Later releases may add fields, in which zero is the default.
typedef struct snl_board_plan {
    int squares;
    const snl_jump *jumps;
    size_t jump_count;
    int goal; // 0 for the last square
    const snl_special *specials;
    size_t special_count;
} snl_board_plan;

typedef struct snl_board snl_board;

// Squares count from 1; 0 is the place off the board. What is given twice counts once.
// Both return NULL when the board would not be valid.
snl_board *snl_board_build(const snl_board_plan *plan, snl_error *error);
snl_board *snl_board_create(int squares, const snl_jump *jumps, size_t count, snl_error *error);
// These two return NULL only when memory runs out.
snl_board *snl_board_classic(void);
snl_board *snl_board_copy(const snl_board *board);
void snl_board_destroy(snl_board *board);

// How many squares there are, which is also the number of the last.
int snl_board_squares(const snl_board *board);
// The square that a game is won on.
int snl_board_goal(const snl_board *board);
// The plan that would build this board, with both lists sorted by square and the goal filled in.
// It is good for as long as the board is.
snl_board_plan snl_board_plan_of(const snl_board *board);

size_t snl_board_jump_count(const snl_board *board);
// The snakes and ladders, sorted by `from`, and good for as long as the board is.
const snl_jump *snl_board_jumps(const snl_board *board);
// Where the jump that starts on `square` ends, or 0 when none starts there. Walked ones count.
int snl_board_jump_from(const snl_board *board, int square);
// Its kind is SNL_SPECIAL_NONE on any other square.
snl_special snl_board_special_on(const snl_board *board, int square);

typedef struct snl_landing {
    int rest;  // where the piece ends up
    int jumps; // how many it took to get there
} snl_landing;

// Where the jumps take a piece that lands on `square`, from 1 to the last. It takes constant time,
// however long the chain.
snl_landing snl_board_land(const snl_board *board, int square, bool chain);

// Refuses every jump that touches square 1 or the goal.
bool snl_board_check_strict(const snl_board *board, snl_error *error);

#ifdef __cplusplus
}
#endif

#endif
