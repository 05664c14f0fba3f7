// The [throws] of a saved game. A row is "12 = 3 -> 14", or "12 = 3 5 pick 5 -> 40": its number,
// its faces, the face picked where there was a choice, and the square where the piece came to rest.
// A question and its answer stand before the arrow: "question 17 right", "times 7 8 wrong".
#ifndef SAVE_THROWS_H
#define SAVE_THROWS_H

#include "ini.h"
#include "match.h"

// The whole log, undone throws too.
void save_throws_write(const match *game, buffer *out);
// Plays them into a new match, and fails at the first that the die or the engine disagrees with.
bool save_throws_play(const ini *file, match *game, problem *why);

// The key "asking" of [end]: the faces and the pick of a throw that waits for its answer. It is
// given to the match once that stands where it was saved.
void save_throws_write_held(const match *game, buffer *out);
bool save_throws_hold(const ini *file, match *game, problem *why);
// Whether a throw was made with another kind of die than its seat now has.
bool save_throws_need_format_2(const match *game);

#endif
