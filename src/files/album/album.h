// The finished games, and every figure that is worked out from them. See docs/reference/album.md.
#ifndef ALBUM_H
#define ALBUM_H

#include "album_game.h"

#include <snl/watcher.h>

typedef struct album {
    album_game *games; // newest first, and each once
    size_t count;
    int unusable;    // files that were passed over
    problem trouble; // with the first of those
    size_t replayed; // games that the index did not have
} album;

// Quick, unless the index has been lost. It may run on any thread. `watcher` may be NULL; when it
// calls the work off, the album has only some of its games.
album *album_read(const snl_watcher *watcher);
void album_destroy(album *spent);
// The whole game, to watch again.
match *album_open_game(const album_game *game, problem *why);

// In these, `person` is from seat_person.
typedef struct album_figures {
    int games, wins;
    sticker_set stickers;
} album_figures;

album_figures album_figures_of(const album *book, uint64_t person);
// The same over the games of one stage of a journey. A `person` of 0 is anybody but a computer.
album_figures album_stage_progress(const album *book, const char *stage, uint64_t person);

// What a game that has just ended means, for each of its players.
typedef struct album_news {
    sticker_set stickers[SNL_MAX_PLAYERS]; // which they would not have without it
    int wins[SNL_MAX_PLAYERS];             // in its run of rematches
    int games;                             // in that run
} album_news;

// For the game with that album_id_of; all zeros when it is not in the album.
album_news album_news_of(const album *book, uint64_t id);

#endif
