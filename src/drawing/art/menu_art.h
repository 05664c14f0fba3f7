// What a world's menus are made of.
#ifndef MENU_ART_H
#define MENU_ART_H

#include "art.h"

// The panel's colour over the plain background.
color art_panel_color(const art *look);
// Black or white, whichever makes the panel's text easier to read when it is mixed in behind.
color art_panel_backing(const art *look);
// Of a plain button. The panel's text can be read on it.
color art_button_color(const art *look);
// An opaque square of panel, which repeats.
image *art_panel_tile(const art *look, int size);
// What decorates a large button. It is empty when the theme has none.
image *art_trim(const art *look, int size);

#endif
