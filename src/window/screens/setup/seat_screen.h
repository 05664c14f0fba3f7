// All that can be said of one seat, in set-up or in mid-game.
#ifndef SEAT_SCREEN_H
#define SEAT_SCREEN_H

#include "shell.h"

typedef struct seat_request {
    int player;
    seat sitter;
    bool all_real_dice; // so this seat has no say in that
    bool has_level;     // the game asks questions
    // After each change. `context` should belong to the screen that asks, which stays below.
    void (*changed)(void *context, shell *app, int player, const seat *edited);
    void *context;
} seat_request;

void seat_screen_open(shell *app, seat_request asked);
// Asks for the seat's name alone.
void seat_screen_ask_name(shell *app, int player, const seat *sitter,
                          void (*done)(void *context, shell *app, const char *text), void *context);

#endif
