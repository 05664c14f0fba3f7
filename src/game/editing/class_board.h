// A board on which a class's race lasts as long as its lesson.
#ifndef CLASS_BOARD_H
#define CLASS_BOARD_H

#include "design.h"

#include <snl/watcher.h>

// With the question, the look at the answers, and the moves.
enum { CLASS_ROUND_SECONDS = 40 };

// The first of the teams typically gets home as the time runs out, and seldom long before. NULL
// on failure. The watcher may be NULL.
board_design *class_board_create(int teams, int minutes, uint64_t seed, snl_watcher *watcher,
                                 problem *why);

#endif
