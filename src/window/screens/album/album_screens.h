// What the album's screens share, with each other and with the results.
#ifndef ALBUM_SCREENS_H
#define ALBUM_SCREENS_H

#include "album.h"
#include "people.h"
#include "screens.h"
#include "stickers.h"

// The album, read by a worker so that a lost index never holds up the window.
typedef struct album_reading {
    job *working;
    album *book; // NULL until it has been read
} album_reading;

album_reading album_reading_start(workers *pool);
// True the one time that it finds the album newly read.
bool album_reading_collect(album_reading *reading);
void album_reading_end(album_reading *reading);

// The finished games as rows, to watch again, to see the answers of, or to delete.

// Zeroed, it has everybody's newest few.
typedef struct game_rows {
    uint64_t person; // whose games, or 0
    int older;       // how often more were asked for
    album *book;     // and the game in it that the player is being asked about
    uint64_t doomed;
} game_rows;

// Players go by the names that they have in `known`.
void game_rows_show(game_rows *list, shell *app, scroll *rows, album *book, const people *known);

// One player's page of the album: their figures, stickers and games.

// `book` belongs to the screen that asks, which stays below. `fresh` stickers are marked as new.
void person_open(shell *app, album *book, const seat *who, sticker_set fresh);

// Stickers' pictures, which are the same in every world.

// Scaled, and then turned, about the middle of the square `area`.
void sticker_draw(ui *gui, rect area, sticker which, float scale, float angle);
// The place that waits for it.
void sticker_draw_faint(ui *gui, rect area, sticker which);

#endif
