// Everybody who stayed to the end on a block of their own colour, with their award.
#ifndef PODIUM_H
#define PODIUM_H

#include "album.h"
#include "awards.h"
#include "ui.h"

typedef struct podium {
    const match *match;
    tally sum;
    int count; // of those on it, who come first in the tally
    award awards[SNL_MAX_PLAYERS];
    album_news news;                     // all zeros until the album has been read
    rect sticker_areas[SNL_MAX_PLAYERS]; // where the new stickers were last drawn
    double opened_at;
    double cheered_at[SNL_MAX_PLAYERS];
} podium;

podium podium_of(const match *played, double now);
// Returns whether a character was pressed, which makes it jump for joy. The winner has the focus.
bool podium_show(podium *stand, ui *gui, rect area);

// The score of a run of rematches.
void podium_draw_score(ui *gui, rect area, const album_news *news, const lineup *players);

#endif
