// What the journey's screens share. The map owns it, and stays below the others and the game.
#ifndef TRIP_H
#define TRIP_H

#include "journey.h"
#include "shell.h"

typedef enum stage_mark { MARK_NONE, MARK_FINISHED, MARK_WON } stage_mark;

typedef struct trip {
    journey_list shelf;
    int shown; // which of those
    stage_mark marks[JOURNEY_MOST_STAGES];
    int next;             // the stage to offer; -1 when all are finished
    game_setup party;     // a copy, so the remembered set-up stays as it is
    bool abroad;          // a stage's world is being worn
    file_path own_look;   // what was worn before it
    file_path own_choice; // and the setting at that time
} trip;

// Reports the journeys that cannot be used. It has an empty shelf when none can.
trip trip_begin(shell *app);
void trip_end(trip *spent, shell *app);

const journey *trip_journey(const trip *of);
// Turns to the journey of a game's stage, with that game's players. Returns the stage, or -1.
int trip_follow(trip *of, const match *played);
// Brings `marks` and `next` up to date, from the album.
void trip_read_progress(trip *of);

// Wears the stage's world for now; and the person's own again.
void trip_enter_world(trip *of, shell *app, int stage);
void trip_leave_world(trip *of, shell *app);
// What is wrong is reported.
void trip_play(trip *of, shell *app, int stage);

#endif
