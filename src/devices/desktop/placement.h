// What the desktop does with a window: how it scales it, and how much room it has for it.
#ifndef PLACEMENT_H
#define PLACEMENT_H

#include "display.h"

#include <SDL.h>

// Whether SDL's video driver has this name.
bool placement_driver_is(const char *driver);
// How many of SDL's units one of the desktop's own is, on that screen. It is 1 except on Windows.
float placement_scale(int screen);
// Where a window opens, in SDL's units. With `fit`, all of it and its title bar are clear of the
// screen's edges and panels.
SDL_Rect placement_choose(window_shape wanted, bool fit);
bool placement_covers_screen(SDL_Window *window);

#endif
