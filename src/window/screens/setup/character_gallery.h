// The world's characters, large, and the colours for them to wear.
#ifndef CHARACTER_GALLERY_H
#define CHARACTER_GALLERY_H

#include "ui.h"

// Dresses the `chosen` seat, which swaps with whoever has what it takes. Returns whether something
// was picked.
bool character_gallery_show(ui *gui, rect area, lineup *players, int chosen);

#endif
