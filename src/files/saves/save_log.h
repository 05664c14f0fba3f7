// The [log] of a saved game: a numbered row for each entry, as the manual describes. The [throws]
// of formats 1 and 2 are a log that has only throws.
#ifndef SAVE_LOG_H
#define SAVE_LOG_H

#include "ini.h"
#include "match.h"

void save_log_write(const match *game, buffer *out);
// Adds the section's rows to a new match, and fails at the first that the match refuses.
bool save_log_play(const ini *file, const char *section, match *game, problem *why);

// The key "asking" of [end]: the faces and the pick of a throw that waits for its answer. It is
// given to the match once that stands where it was saved.
void save_log_write_held(const match *game, buffer *out);
bool save_log_hold(const ini *file, match *game, problem *why);

#endif
