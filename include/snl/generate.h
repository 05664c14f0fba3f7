// Makes a board on which a game has a wished length.
#ifndef SNL_GENERATE_H
#define SNL_GENERATE_H

#include <snl/board.h>
#include <snl/rules.h>
#include <snl/watcher.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct snl_wish {
    int squares;
    int columns; // at least 2; the jumps are laid out to look well on this grid
    snl_rules rules;
    double expected_turns;
    uint64_t seed; // gives the same board on every platform, though not in every release
    // May be NULL. A board of as many squares, whose goal and specials the new one keeps. So it
    // does the jumps that start past the goal, since they are the way back to it.
    const snl_board *kept;
} snl_wish;

typedef struct snl_turn_range {
    double shortest;
    double longest; // never above 100,000
} snl_turn_range;

// The board's mean length is within 2% of the wish. It passes the strict check and has both snakes
// and ladders, none within one row and no two sharing a square; what is kept is excused all that.
// No more than two of the six squares before the goal have a snake's head.
// It has about as many of each kind, and few very long games, as far as the length allows. Returns
// NULL when there can be no such board, or none is found. Then, if the error is SNL_ERROR_LENGTH,
// `possible` (which may be NULL) has the lengths that can be had. It takes a few seconds at most: a
// wish that would take longer is refused at once, with SNL_ERROR_TOO_LARGE.
snl_board *snl_generate(const snl_wish *wish, snl_turn_range *possible, snl_error *error);
// The search is cut to fit what is left of the watcher's patience. So with under six seconds of it
// a large wish may get another board, a narrower range, or SNL_ERROR_TOO_LARGE.
snl_board *snl_generate_watched(const snl_wish *wish, snl_turn_range *possible,
                                snl_watcher *watcher, snl_error *error);

#ifdef __cplusplus
}
#endif

#endif
