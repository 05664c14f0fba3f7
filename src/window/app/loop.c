#include "loop.h"

#include <SDL.h>

// The window opens on a finished picture, unless waiting for that would make it seem stuck.
static const double FIRST_PICTURES_SECONDS = 0.2;
// Long enough for the fanfare to end, and for a pause between throws not to close the device.
static const double SOUND_REST_SECONDS = 3;
// With a controller plugged in, SDL's own wait looks at it a thousand times a second.
static const Uint32 CONTROLLER_POLL_MS = 50;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

bool loop_wait_for_event(const app *running, double seconds) {
    if (!input_has_controller(running->input)) {
        return SDL_WaitEventTimeout(NULL, isinf(seconds) ? -1 : (int)ceil(seconds * 1000));
    }
    for (double end = seconds_now() + seconds; seconds_now() < end; SDL_Delay(CONTROLLER_POLL_MS)) {
        SDL_PumpEvents();
        // All but SDL's own marker, which is numbered below the events that workers send.
        if (SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) ||
            SDL_HasEvents(SDL_POLLSENTINEL + 1, SDL_LASTEVENT)) {
            return true;
        }
    }
    return false;
}

static void sleep_until_needed(const app *running) {
    double idle = app_idle_seconds(running);
    if (idle > 0 && !loop_wait_for_event(running, fmin(idle, SOUND_REST_SECONDS)) &&
        idle > SOUND_REST_SECONDS) {
        sound_rest(running->shell->sounds);
        loop_wait_for_event(running, idle - SOUND_REST_SECONDS);
    }
}

// Vsync is reported as on even where it does nothing, so frames are paced by the clock. Each is due
// a whole period after the last was, which keeps the rate steady however the sleeps round.
static double wait_for_frame(double due, double period) {
    double early = due - seconds_now();
    if (early > 0) {
        SDL_Delay((Uint32)(early * 1000));
    }
    return early < -period ? seconds_now() + period : due + period;
}

void loop_run(app *running) {
    app_draw_within(running, FIRST_PICTURES_SECONDS);
    input_watch_controllers(running->input);
    double last = seconds_now();
    double due = last;
    while (!running->shell->quitting) {
        sleep_until_needed(running);
        due = wait_for_frame(due, display_frame_seconds(running->window));

        // Time first, so that a long sleep is not charged to the throw that ends it.
        double now = seconds_now();
        app_advance(running, now - last);
        last = now;
        for (SDL_Event event; SDL_PollEvent(&event);) {
            app_handle(running, &event);
        }
        if (!display_is_hidden(running->window)) {
            app_draw(running);
        }
    }
}
