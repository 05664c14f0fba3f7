// "Surprise me": a new board, asked for by size and minutes.
#ifndef SURPRISE_H
#define SURPRISE_H

#include "design.h"
#include "problem.h"

#include <snl/watcher.h>
#include <stdint.h>

typedef struct surprise_wish {
    int squares;
    int columns;
    snl_rules rules;
    int players;
    double minutes; // the typical length, as duration_of gives it
    uint64_t seed;
} surprise_wish;

// Takes a few tenths of a second for 100 squares, and may be called from any thread. Returns NULL
// when no such board can be had; the problem then says how many minutes can.
// A large board takes some seconds, always under ten. When `watcher`, which may be NULL, calls it
// off, it returns NULL.
board_design *surprise_create(const surprise_wish *wish, const snl_watcher *watcher, problem *why);

#endif
