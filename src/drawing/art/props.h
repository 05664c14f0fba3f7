// The pieces of scenery that answer a click. A window draws them apart from the backdrop, so that
// they can move.
#ifndef PROPS_H
#define PROPS_H

#include "art.h"

// Like art_draw_backdrop, without them.
void art_draw_bare_backdrop(const art *look, image *onto);
// Where one rests in the window, in whole pixels. It has no size when the theme has none.
rect art_prop_area(const art *look, int index, rect window);
// One of their sprites, at its size in that window. NULL when the theme has none.
image *art_prop_sprite(const art *look, sprite which, rect window);

#endif
