// The whole program inside the test, on SDL's dummy drivers. The test is its loop: it sends the
// events, and no time passes unless it says so.
#ifndef RIG_H
#define RIG_H

#include "app.h"
#include "command_line.h"
#include "table/table.h"

#include <SDL.h>

enum { RIG_MOST_ARGUMENTS = 30 };

typedef struct rig {
    app *app; // these three are NULL while it is not running
    shell *shell;
    ui *gui;
    void *scratch;
    command_line given;
    const char *arguments[RIG_MOST_ARGUMENTS];
    SDL_Joystick *controller;
} rig;

// A cmocka set-up and tear-down. In between, the state is the rig, and a scratch folder is the
// working directory and the home folder.
int rig_enter(void **state);
int rig_leave(void **state);
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_enter, rig_leave)

// As from a command line, at 640 x 480 unless that says otherwise. Stops it first if it is running.
void rig_start_with(rig *game, const char *const *arguments);
#define rig_start(game, ...) rig_start_with(game, (const char *[]){__VA_ARGS__, NULL})
void rig_stop(rig *game);

// Handles the event, and whatever SDL has queued. The second only does the latter.
void rig_send(rig *game, SDL_Event event);
void rig_pump(rig *game);
// Lets time pass, without painting.
void rig_wait(rig *game, double seconds);
// Until the dialog that stands over slow work has gone.
void rig_finish_task(rig *game);
// The same, until no move is playing.
void rig_finish_move(rig *game);
// Paints, with every worker finished.
void rig_draw(rig *game);
// Lets time pass until the program would go to sleep, and paints. Returns how long that took.
double rig_rest(rig *game);

SDL_Window *rig_window(void);
void rig_resize(rig *game, int width, int height);
void rig_drop(rig *game, const char *path);

const char *rig_screen(const rig *game);
#define assert_screen(game, name) assert_string_equal(rig_screen(game), name)
// Of the screen on top, or NULL.
const widget *rig_widget(const rig *game, widget_id id);
bool rig_offers(const rig *game, widget_id id); // it is there, and enabled
// The game on show, which there must be.
const table *rig_table(const rig *game);
const match *rig_match(const rig *game);
// All that are up, a line each.
phrase rig_notices(const rig *game);

#endif
