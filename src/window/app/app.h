// The running program: a window, its input and the screens. Whoever runs it calls app_frame. A
// test can feed it events and time instead.
#ifndef APP_H
#define APP_H

#include "shell.h"

typedef struct app {
    shell *shell;
    display *window;
    input_reader *input;
    window_shape shape; // as it opened
    struct probe *probe;
    double framed_at; // by tasks_now; 0 before the first frame
    uint32_t ticket;  // the game's, when it was last seen to move
    double lit_until; // by the screens' clock
} app;

// Takes over the shell, which has its screens. A size of 0 is the remembered one.
app *app_open(shell *screens, window_shape asked, problem *why);
void app_close(app *spent);

// Takes in the time and the events that have come, draws, and gives tasks what is left of the
// frame's time. It waits for nothing. Returns the seconds until it wants calling again, if no event
// comes first: 0 for the next frame, or INFINITY. The player has quit once the shell is `quitting`.
double app_frame(app *running);
// The system's loop, until the player quits. It paces the frames, and sleeps when nothing moves.
void app_run(app *running);
// Its sleep. Returns whether an event came in that time, leaving it in the queue.
bool app_wait_for_event(const app *running, double seconds);

// The steps of a frame.
void app_handle(app *running, const union SDL_Event *event);
void app_advance(app *running, double seconds);
// Returns whether anything had changed.
bool app_draw(app *running);
// Draws once every picture is ready. It gives up on one that takes that long.
void app_draw_within(app *running, double patience_seconds);
// Seconds until there is something new to draw: 0 while anything moves, and INFINITY when only
// input or a worker can change it.
double app_idle_seconds(const app *running);

// For the real-window tests and the benchmark, and no promise to anybody else. When SNL_PROBE names
// a file, it is kept up to date with the screen's name, where its widgets are, and how long
// frames are taking.
typedef struct probe probe;

// To be freed. NULL when nobody asked. The others take NULL and do nothing.
probe *probe_open(void);
// Also counts clicks of the middle button, which the game ignores. Events come in order, so once a
// test sees its click counted, all that it sent before has been handled.
void probe_notice(probe *watching, const union SDL_Event *event);
void probe_begin_pass(probe *watching);
void probe_note(probe *watching, const shell *screens, bool drew);

#endif
