// What the album adds to the podium: new stickers, and the score of a run of rematches.
#ifndef PODIUM_NEWS_H
#define PODIUM_NEWS_H

#include "album.h"
#include "ui.h"

// They pop up one after another, from the time `since`.
void podium_news_draw_stickers(ui *gui, rect area, sticker_set fresh, double since);
void podium_news_draw_score(ui *gui, rect area, const album_news *news, const lineup *players);

#endif
