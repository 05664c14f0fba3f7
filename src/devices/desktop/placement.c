#include "placement.h"

#include <string.h>

// The most that a usual frame adds to a window. Its real size is not known until the window shows.
enum { FRAME_WIDTH = 10, FRAME_HEIGHT = 40 };

bool placement_driver_is(const char *driver) {
    return strcmp(SDL_GetCurrentVideoDriver(), driver) == 0;
}

// SDL can do this scaling itself, but before 2.28 it then makes the window's surface too small.
float placement_scale(int screen) {
    enum { UNSCALED_DPI = 96 };
    float dpi = 0;
    bool known = placement_driver_is("windows") && SDL_GetDisplayDPI(screen, NULL, &dpi, NULL) == 0;
    return known ? dpi / UNSCALED_DPI : 1;
}

static int scaled(int length, float scale) {
    return (int)lroundf((float)length * scale);
}

// X11 does not scale for dense screens, where the usual size would be a postcard.
static bool is_dense(SDL_Rect usable, float scale) {
    return usable.w > scaled(2 * DISPLAY_USUAL_WIDTH, scale) &&
           usable.h > scaled(2 * DISPLAY_USUAL_HEIGHT + FRAME_HEIGHT, scale);
}

SDL_Rect placement_choose(window_shape wanted, bool fit) {
    float scale = placement_scale(0);
    SDL_Rect least = {.w = scaled(DISPLAY_MIN_WIDTH, scale),
                      .h = scaled(DISPLAY_MIN_HEIGHT, scale)};
    SDL_Rect place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                      SDL_max(scaled(wanted.width, scale), least.w),
                      SDL_max(scaled(wanted.height, scale), least.h)};
    SDL_Rect usable;
    if (!fit || SDL_GetDisplayUsableBounds(0, &usable) != 0 || SDL_RectEmpty(&usable)) {
        return place;
    }
    int density = is_dense(usable, scale) ? 2 : 1;
    if (wanted.width == DISPLAY_USUAL_WIDTH && wanted.height == DISPLAY_USUAL_HEIGHT) {
        place.w *= density;
        place.h *= density;
    }
    int sides = scaled(FRAME_WIDTH * density, scale);
    int title_bar = scaled(FRAME_HEIGHT * density, scale);
    place.w = SDL_max(SDL_min(place.w, usable.w - sides), least.w);
    place.h = SDL_max(SDL_min(place.h, usable.h - title_bar), least.h);
    place.x = usable.x + SDL_max(usable.w - sides - place.w, 0) / 2;
    place.y = usable.y + SDL_max(usable.h - title_bar - place.h, 0) / 2;
    // X11 puts the frame's corner at a new window's position, and the others the picture's.
    if (!placement_driver_is("x11")) {
        place.x += sides / 2;
        place.y += title_bar;
    }
    return place;
}

bool placement_covers_screen(SDL_Window *window) {
    SDL_Rect screen;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0 &&
           width == screen.w && height == screen.h;
}
