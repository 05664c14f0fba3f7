// Keeps one match saved, and the album and the log of --log in step with what is saved.
#ifndef AUTOSAVE_H
#define AUTOSAVE_H

#include "save_store.h"

#include <stdio.h>

// Where a game is kept. All of it is borrowed.
typedef struct autosave_place {
    save_store *store; // NULL when the game is not kept
    FILE *log;         // may be NULL
    void (*report)(void *context, const problem *why);
    void *context;
} autosave_place;

typedef struct autosave {
    autosave_place place;
    const match *match;
    bool behind;       // the last save failed
    bool album_behind; // the game is over, and could not be put in the album
    size_t unlogged;   // of the throws played, how many of the last are not yet in the log
    size_t throws;     // played, when it last heard
    snl_game saved;    // the position on the disk
    int saved_clock;   // and the clock
    bool log_closed;   // the log has this game's closing line
} autosave;

// The match is the store's game in progress.
autosave autosave_start(const match *played, autosave_place place);
// A failure is reported, and the throw waits for the log until a save succeeds.
void autosave_after_throw(autosave *of);
// After an undo, a redo, or anything else that adds no throw.
void autosave_after_change(autosave *of);
// The same for a change at the table, which may end the game.
void autosave_after_table_change(autosave *of);
// Saves if the last save failed, or the clock has moved on since. Returns whether all is saved.
bool autosave_retry(autosave *of);
// Closes the log. Nothing is written after this, so the store can go on to another game.
void autosave_end(autosave *of);

#endif
