// "Surprise me": new snakes and ladders, asked for by size and minutes and seen before they are
// taken.
#ifndef SURPRISE_SCREEN_H
#define SURPRISE_SCREEN_H

#include "shell.h"

enum { SURPRISE_USUAL_SIDE = 8 };

typedef struct surprise_request {
    const board_design *like; // gives the name, rules, labels and specials, and the size to begin
                              // with; it is copied
    int players;
    bool fixed_size;
    const lineup *seats; // when they are settled, and else NULL; good while the screen is up
    // Takes over `design`. `context` should belong to the screen that asks, which stays below.
    void (*chosen)(void *context, shell *app, board_design *design, int players);
    void *context;
} surprise_request;

void surprise_open(shell *app, surprise_request asked);

#endif
