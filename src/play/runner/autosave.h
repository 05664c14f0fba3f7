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
    bool behind;          // the last save failed
    bool album_behind;    // the game is over, and could not be put in the album
    size_t unlogged;      // of the throws played, how many of the last are not yet in the log
    size_t throws;        // played, when it last heard
    snl_game saved;       // the position on the disk
    int saved_clock;      // and the clock
    bool log_closed;      // the log has this game's closing line
    size_t entries;       // of the match's log, how many are on the disk
    size_t tried_entries; // and how many the last save had, even if it failed or is under way
    struct background_save *writing; // NULL unless one is under way
} autosave;

// The match is the store's game in progress.
autosave autosave_start(const match *played, autosave_place place);
// A failure is reported, and the throw waits for the log until a save succeeds.
void autosave_after_throw(autosave *of);
// After an undo, a redo, or anything else that adds no throw.
void autosave_after_change(autosave *of);
// The same for a change at the table, which may end the game.
void autosave_after_table_change(autosave *of);
// For entries that come too thickly to wait for the disk, and change no position: has another task
// write them, a write at a time. It is to be called on each frame, until `entries` has them all or
// the save is `behind`. Every other save waits for that task first.
void autosave_in_background(autosave *of);
// Saves if the last save failed, or the log or the clock has moved on since. Returns whether all is
// saved.
bool autosave_retry(autosave *of);
// Closes the log. Nothing is written after this, so the store can go on to another game.
void autosave_end(autosave *of);

#endif
