// Shows frames on Wayland through shared memory. SDL 2 knows only OpenGL there, which with no GPU
// costs several times the game's own memory and time.
#ifndef WAYLAND_H
#define WAYLAND_H

#include "image.h"

#include <SDL.h>

typedef struct wayland wayland;

// NULL unless the window is Wayland's, and this way is to be had.
wayland *wayland_open(SDL_Window *window);
// Before the window closes. It may be NULL.
void wayland_close(wayland *spent);
// The areas are those that changed, and must be all of a frame that has a new size. False when
// nothing could be shown.
bool wayland_show(wayland *on, const image *frame, const SDL_Rect *areas, size_t count);

#endif
