// Puzzles: one piece, and a few throws that are known beforehand, with which it must get home.
// All that a throw does is asked of the engine.
#ifndef PUZZLE_H
#define PUZZLE_H

#include "match.h"

#include <snl/watcher.h>

enum { PUZZLE_MOST_THROWS = 10, PUZZLE_LEVELS = 10 };

typedef struct puzzle_throws {
    int count; // 0 for what is no puzzle
    int faces[PUZZLE_MOST_THROWS];
} puzzle_throws;

// Fails unless the rules suit a puzzle, and it can be done.
bool puzzle_check(const board_design *design, const puzzle_throws *throws, problem *why);
// Of a match that is a puzzle.
puzzle_throws puzzle_throws_of(const match *played);

// In these, `game` is a lone piece's, which has had the first `used` of the throws.

// How many ways lead home. It stops counting at `enough`.
int puzzle_ways_home(const snl_game *game, const puzzle_throws *throws, int used, int enough);
// The first of snl_game_choices that still leads home, or -1.
int puzzle_next_pick(const snl_game *game, const puzzle_throws *throws, int used);

// Ways to play that take no thought.
typedef enum puzzle_habit {
    HABIT_NEVER_NUDGE,
    HABIT_LONGEST_MOVE,
    HABIT_FURTHEST_REST, // after any snake or ladder
    HABIT_COUNT
} puzzle_habit;
bool puzzle_habit_gets_home(const snl_game *start, const puzzle_throws *throws, puzzle_habit habit);

typedef struct puzzle_hint {
    size_t throws; // that can stand; the rest have to be taken back
    int square;    // to land on with the next; 0 when no way leads home, or it is no move
} puzzle_hint;
// For a match that is a puzzle, and is not over.
puzzle_hint puzzle_hint_for(const match *played);

// A fresh puzzle, at a level from 1. It is the same for the same seed. Returns NULL only when the
// watcher, which may be NULL, calls it off.
board_design *puzzle_make(int level, uint64_t seed, puzzle_throws *throws, snl_watcher *watcher);
// The lowest level with that many throws.
int puzzle_level_for(int throws);

#endif
