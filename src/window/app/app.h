// The running program: a window, its input and the screens. The loop feeds it events and time, and
// so can a test.
#ifndef APP_H
#define APP_H

#include "shell.h"

typedef struct app {
    shell *shell;
    display *window;
    input_reader *input;
    window_shape shape; // as it opened
    struct probe *probe;
} app;

// Takes over the shell, which has its screens. A size of 0 is the remembered one.
app *app_open(shell *screens, window_shape asked, problem *why);
void app_close(app *spent);

void app_handle(app *running, const union SDL_Event *event);
void app_advance(app *running, double seconds);
// Returns whether anything had changed.
bool app_draw(app *running);
// Draws once every picture is ready. The second gives up on one that takes that long.
void app_draw_complete(app *running);
void app_draw_within(app *running, double patience_seconds);
// Seconds until there is something new to draw: 0 while anything moves, and INFINITY when only
// input or a worker can change it.
double app_idle_seconds(const app *running);

#endif
