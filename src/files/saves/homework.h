// The file that a pupil hands in: a few lines of its own above their saved game, which is checked
// by playing it through. docs/reference/markbook.md describes it.
#ifndef HOMEWORK_H
#define HOMEWORK_H

#include "buffer.h"
#include "match.h"

#include <time.h>

#define HOMEWORK_EXTENSION ".homework"

// Adds a whole file to `out`. Fails unless the game is over, and one person played it: the pupil.
bool homework_write(const match *finished, time_t when, buffer *out, problem *why);
// Such as "zoë-fractions.homework".
phrase homework_file_name(const match *finished);

typedef struct hand_in {
    match *game;                          // to be destroyed
    char date[sizeof "2031-12-31 09:05"]; // on the pupil's clock
    uint64_t id;                          // the same however often that game is saved or sent
    uint64_t homework; // the same for all who were set that board and those questions
} hand_in;

// By its extension or its first line, so it may have been renamed on the way, or be damaged.
bool homework_is(const char *path);
bool homework_parse(const char *path, const buffer *bytes, hand_in *read, problem *why);
// Fills the empty buffer `bytes` too, unless that is NULL.
bool homework_read(const char *path, hand_in *read, buffer *bytes, problem *why);

#endif
