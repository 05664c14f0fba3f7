// A match as a file, which needs no other. docs/reference/saves.md describes the format.
#ifndef SAVE_FILE_H
#define SAVE_FILE_H

#include "buffer.h"
#include "ini.h"
#include "match.h"

#define SAVE_FILE_EXTENSION ".game"
#define SAVE_FILE_FIRST_LINE "# Snakes & Ladders saved game"
#define SAVE_FILE_MOST_BYTES ((size_t)16 << 20)

// These play every throw through the engine, and give the whole game or nothing.
match *save_file_read(const char *path, problem *why);
match *save_file_parse(const char *path, const buffer *bytes, problem *why);
// The first of those, and what became of it. An UNREADABLE file may be a good one.
typedef enum save_state { SAVE_GOOD, SAVE_DAMAGED, SAVE_NEWER, SAVE_UNREADABLE } save_state;
save_state save_file_try_read(const char *path, match **game, problem *why);
// Adds a whole file to `out`.
void save_file_write(const match *game, buffer *out);

// What a file is by its content, whatever its name. A save that is damaged is still a save, and a
// file that cannot be read is none.
typedef enum save_kind { SAVE_KIND_NONE, SAVE_KIND_KNOWN, SAVE_KIND_NEWER } save_kind;
save_kind save_file_kind(const char *path);
save_kind save_file_kind_of(const buffer *bytes);
// Such as "2031-12-31 09:05". A date goes into the names of files, so it is held to that form.
bool save_file_is_date(const char *text);

// The [log] of a saved game: a numbered row for each entry, as the manual describes. The [throws]
// of formats 1 and 2 are a log that has only throws.
void save_log_write(const match *game, buffer *out);
// Adds the section's rows to a new match, and fails at the first that the match refuses.
bool save_log_play(const ini *file, const char *section, match *game, problem *why);

// The key "asking" of [end]: the faces and the pick of a throw that waits for its answer. It is
// given to the match once that stands where it was saved.
void save_log_write_held(const match *game, buffer *out);
bool save_log_hold(const ini *file, match *game, problem *why);

#endif
