// The window, and the way that finished pixels reach it.
#ifndef DISPLAY_H
#define DISPLAY_H

#include "canvas.h"
#include "problem.h"

#define DISPLAY_USUAL_WIDTH 1280
#define DISPLAY_USUAL_HEIGHT 800
#define DISPLAY_MIN_WIDTH 480
#define DISPLAY_MIN_HEIGHT 400

union SDL_Event;
typedef struct display display;

// In the desktop's own units, which on a HiDPI screen are larger than pixels.
typedef struct window_shape {
    int width, height;
    bool fullscreen;
} window_shape;

// Starts SDL's video. With `fit`, the size is changed to suit the screen.
display *display_open(const char *title, window_shape wanted, bool fit, problem *why);
void display_set_title(display *of, const char *title);
void display_close(display *spent);

void display_set_icon(display *of, const char *png_path);
void display_set_fullscreen(display *of, bool fullscreen);
// Holds off the screen saver.
void display_keep_lit(display *of, bool lit);
// The size is the one that the window has when it is not full screen. The desktop can make it full
// screen, or end that, unasked.
window_shape display_shape(const display *of);
// The whole window, in pixels.
rect display_area(const display *of);
bool display_is_hidden(const display *of);
double display_frame_seconds(const display *of);
point display_to_pixels(const display *of, point desktop_units);

// Takes note of uncovered windows, new sizes and screens, and lost devices.
void display_notice(display *of, const union SDL_Event *event);
// Gets the frame's memory ready, which display_show otherwise does. False if there is none.
bool display_prepare(display *of);
// Paints and shows what changed. Returns whether anything had.
bool display_show(display *of, canvas *list);
// What was last shown; NULL before that.
const image *display_frame(const display *of);

#endif
