// "Surprise me": a new board, asked for by size and minutes.
#ifndef SURPRISE_H
#define SURPRISE_H

#include "design.h"
#include "duration.h"
#include "problem.h"

#include <snl/watcher.h>
#include <stdint.h>

typedef struct surprise_wish {
    int squares;
    int columns;
    snl_rules rules;
    party who;
    double minutes; // the typical length, as duration_of gives it
    uint64_t seed;
    // May be NULL. Its specials are kept where they fit, and its goal if it has as many squares.
    const board_design *like;
    bool adds_specials;
} surprise_wish;

// Takes a few tenths of a second for 100 squares, and may be called from any thread. Returns NULL
// when no such board can be had; the problem then says how many minutes can.
// A large board takes some seconds, always under ten. When `watcher`, which may be NULL, calls it
// off, it returns NULL.
board_design *surprise_create(const surprise_wish *wish, const snl_watcher *watcher, problem *why);

// The length to offer first: as near ten minutes as the board comes without many long snakes or
// ladders. The wish's own minutes are not read. It is quick enough for a frame.
int surprise_kind_minutes(const surprise_wish *wish);

// The side of the smallest square board that would suit the wish better, or 0. A board can be made
// to last far beyond its size only by sending pieces back again and again, and then some games drag
// on. It takes a second at most.
int surprise_better_side(const surprise_wish *wish, const snl_watcher *watcher);

#endif
