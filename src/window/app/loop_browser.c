// The browser's loop. Each wait hands the page back to the browser.
#include "app.h"

#include "page.h"

#include <SDL.h>

// A browser tells of a controller's buttons only when it is asked.
static const double CONTROLLER_POLL_SECONDS = 0.05;

static bool has_event(void) {
    SDL_PumpEvents();
    return SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) ||
           SDL_HasEvents(SDL_POLLSENTINEL + 1, SDL_LASTEVENT);
}

bool app_wait_for_event(const app *running, double seconds) {
    if (!has_event()) {
        bool polls = input_has_controller(running->input);
        page_await_event(polls ? fmin(seconds, CONTROLLER_POLL_SECONDS) : seconds);
    }
    return has_event();
}

void app_run(app *running) {
    app_draw_within(running, INFINITY); // the loading picture stays until then
    page_begin();
    input_watch_controllers(running->input);
    for (double idle = 0; !running->shell->quitting; idle = app_frame(running)) {
        if (idle > display_frame_seconds(running->window)) {
            app_wait_for_event(running, idle);
        }
        page_await_frame();
    }
}
