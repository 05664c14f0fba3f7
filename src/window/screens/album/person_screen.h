// One player's page of the album: their figures, stickers and games.
#ifndef PERSON_SCREEN_H
#define PERSON_SCREEN_H

#include "album.h"
#include "shell.h"

// `book` belongs to the screen that asks, which stays below. `fresh` stickers are marked as new.
void person_open(shell *app, const album *book, const seat *who, sticker_set fresh);

#endif
