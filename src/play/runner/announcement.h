// The words that are spoken for each moment of a game.
#ifndef ANNOUNCEMENT_H
#define ANNOUNCEMENT_H

#include "announcer.h"

// Adds a line for each sentence, or nothing. `last` is the moment that was told before this one.
void announcement_write(const runner *game, const jump_words *words, const game_moment *last,
                        buffer *out);

#endif
