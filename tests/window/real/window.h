// The real program on an X server of its own, worked with xdotool as a player would work it.
//
// Each action returns once the program has handled it and drawn the result, so a test never sleeps.
// A wait that comes to nothing fails the test, and prints what the program was showing.
//
// A widget is named as src/window/app/probe.h lists it: "start" or "name/1". Positions are in
// pixels.
#ifndef WINDOW_H
#define WINDOW_H

#include "geometry.h"

#include <stddef.h>

#define WINDOW_PROGRAM PROGRAM_FOLDER "/snakes-and-ladders"

enum { WINDOW_SCREEN_WIDTH = 1400, WINDOW_SCREEN_HEIGHT = 1100 };

typedef struct window window;

// A cmocka set-up and tear-down. In between, the state is the window, and the working directory is
// a scratch folder whose "data" is XDG_DATA_HOME. The tear-down ends whatever is still running.
int window_enter(void **state);
int window_leave(void **state);
#define window_test(test) cmocka_unit_test_setup_teardown(test, window_enter, window_leave)

// Starts the program, at 800 x 600, and waits for its first frame. `arguments` ends with NULL, and
// may be only that. Its standard error goes to the file "errors".
void window_start_program(window *game, const char *program, const char *const *arguments);
#define window_start(game, ...)                                                                    \
    window_start_program(game, WINDOW_PROGRAM, (const char *[]){__VA_ARGS__, NULL})
// For a test that puts something else on the X server first.
void window_start_server(window *game);
// Leaves the window's size and place alone. `command` begins with the program.
void window_start_as_given(window *game, const char *const *command);
// Asks it to quit, and checks that it ends with status 0.
void window_quit(window *game);
// With SIGKILL.
void window_kill(window *game);

// Waits for the widget to be there and enabled, scrolls to it, and returns what shows of it.
rect window_widget(window *game, const char *id);
void window_click(window *game, const char *id);
void window_click_at(window *game, point at);
// All of them reach the program at one moment.
void window_click_burst(window *game, const char *id, int clicks);
void window_drag(window *game, point from, point to);
// As xdotool names it: "Return", "ctrl+z".
void window_key(window *game, const char *key);
void window_hold_key(window *game, const char *key, bool down);
// The keyboard has the letters of English, German and Russian.
void window_type(window *game, const char *text);
void window_resize(window *game, int width, int height);

bool window_has_widget(window *game, const char *id); // that is enabled
bool window_is_on(window *game, const char *screen);
// One of the probe's figures, such as "frames".
long window_figure(window *game, const char *name);
// All of the probe. Good until the next call of anything here.
const char *window_describe(window *game);

// Gives the program a moment. Call it in a loop with `tries` counting from 0; it fails the test
// when that has gone on for too long, or the program has ended.
void window_be_patient(window *game, int tries, const char *awaited);
#define window_wait_until(game, condition)                                                         \
    for (int tries_ = 0; !(condition); tries_++)                                                   \
    window_be_patient(game, tries_, #condition)
void window_wait_for_screen(window *game, const char *screen);
// Rolls for every person until the results show.
void window_play_to_results(window *game);

#endif
