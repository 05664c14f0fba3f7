// The desktop's loop.
#include "app.h"

#include "tasks.h"

#include <SDL.h>

// The window opens on a finished picture, unless waiting for that would make it seem stuck.
static const double FIRST_PICTURES_SECONDS = 0.2;
// With a controller plugged in, SDL's own wait looks at it a thousand times a second.
static const double CONTROLLER_POLL_SECONDS = 0.05;

bool app_wait_for_event(const app *running, double seconds) {
    if (!input_has_controller(running->input)) {
        return SDL_WaitEventTimeout(NULL, isinf(seconds) ? -1 : (int)ceil(seconds * 1000));
    }
    for (double end = tasks_now() + seconds; tasks_now() < end;
         task_sleep(CONTROLLER_POLL_SECONDS)) {
        SDL_PumpEvents();
        // All but SDL's own marker, which is numbered below the events that tasks send.
        if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) ||
            SDL_HasEvents(SDL_POLLSENTINEL + 1, SDL_LASTEVENT)) {
            return true;
        }
    }
    return false;
}

// Vsync is reported as on even where it does nothing, so frames are paced by the clock. Each is due
// a whole period after the last was, which keeps the rate steady however the sleeps round.
static double wait_for_frame(double due, double period) {
    double early = due - tasks_now();
    if (early > 0) {
        SDL_Delay((Uint32)(early * 1000));
    }
    return early < -period ? tasks_now() + period : due + period;
}

void app_run(app *running) {
    app_draw_within(running, FIRST_PICTURES_SECONDS);
    input_watch_controllers(running->input);
    double due = tasks_now();
    for (double idle = 0; !running->shell->quitting; idle = app_frame(running)) {
        if (idle > 0) {
            app_wait_for_event(running, idle);
        }
        due = wait_for_frame(due, display_frame_seconds(running->window));
    }
}
