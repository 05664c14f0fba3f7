// Stickers' pictures, which are the same in every world.
#ifndef STICKER_VIEW_H
#define STICKER_VIEW_H

#include "stickers.h"
#include "ui.h"

// Scaled, and then turned, about the middle of the square `area`.
void sticker_draw(ui *gui, rect area, sticker which, float scale, float angle);
// The place that waits for it.
void sticker_draw_faint(ui *gui, rect area, sticker which);

#endif
