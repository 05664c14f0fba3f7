// "Surprise me": a new board, asked for by size and minutes.
#ifndef SURPRISE_H
#define SURPRISE_H

#include "design.h"
#include "problem.h"

#include <stdatomic.h>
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
// A large board can take many seconds, so another thread may set `called_off`, unless that is NULL.
// It then returns after the board in hand, and what it returns means nothing.
design *surprise_create(const surprise_wish *wish, const atomic_bool *called_off, problem *why);

#endif
