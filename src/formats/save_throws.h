// The [throws] of a saved game. A row is "12 = 3 -> 14", or "12 = 3 5 pick 5 -> 40": its number,
// its faces, the face picked where there was a choice, and the square where the piece came to rest.
#ifndef SAVE_THROWS_H
#define SAVE_THROWS_H

#include "ini.h"
#include "match.h"

// The whole log, undone throws too.
void save_throws_write(const match *game, buffer *out);
// Plays them into a new match, and fails at the first that the die or the engine disagrees with.
bool save_throws_play(const ini *file, match *game, problem *why);

#endif
