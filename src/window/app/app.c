#include "app.h"

#include "alloc.h"
#include "desktop.h"
#include "disk.h"
#include "guests.h"
#include "tasks.h"

#include <SDL.h>

static const input NO_INPUT = {.kind = INPUT_NONE};
// Long enough for the fanfare to end, and for a pause between throws not to close the device.
static const double SOUND_REST_SECONDS = 3;
// After the game last moved. Throws from phones and controllers do not wake a screen, and people
// take their time over a turn.
#ifdef __EMSCRIPTEN__ // where a page that waits keeps no timer, and the device's own takes over
static const double SCREEN_ON_SECONDS = 0.5;
#else
static const double SCREEN_ON_SECONDS = 300;
#endif
// How far into a frame's time a slice may begin, since it has to end too.
static const double LAST_SLICE_SHARE = 0.7;

static window_shape shape_to_open(const settings *remembered, window_shape asked) {
    bool has_size = remembered->window_width > 0 && remembered->window_height > 0;
    if (asked.width > 0) {
        return asked;
    }
    return (window_shape){has_size ? remembered->window_width : DISPLAY_USUAL_WIDTH,
                          has_size ? remembered->window_height : DISPLAY_USUAL_HEIGHT,
                          asked.fullscreen || remembered->fullscreen};
}

app *app_open(shell *screens, window_shape asked, problem *why) {
    workers_wake_with(screens->pool, desktop_wake);
    window_shape wanted = shape_to_open(&screens->settings, asked);
    if (!wanted.fullscreen && tasks_have_threads()) {
        // Sets the workers drawing while the window opens. If it opens at another size they start
        // again.
        shell_pass(screens,
                   (rect){0, 0, (float)SDL_max(wanted.width, DISPLAY_MIN_WIDTH),
                          (float)SDL_max(wanted.height, DISPLAY_MIN_HEIGHT)},
                   NO_INPUT);
    }
    display *window = display_open(tr("Snakes & Ladders"), wanted, asked.width == 0, why);
    if (!window) {
        shell_destroy(screens);
        return NULL;
    }
    display_prepare(window); // while the workers are still drawing
    app *made = alloc_zeroed(1, sizeof *made);
    *made = (app){screens,      window,        input_reader_create(), display_shape(window),
                  probe_open(), .framed_at = 0};
    input_set_typing(false); // after the reader has set up input methods
    screens->fullscreen = made->shape.fullscreen;
    display_set_icon(window, folders_shipped("icon.png").text);
    return made;
}

// A size from the command line is for this run only, unless the player changed it.
static void remember_size(app *running) {
    window_shape now = display_shape(running->window);
    if (now.width != running->shape.width || now.height != running->shape.height) {
        running->shell->settings.window_width =
            clampi(now.width, SETTINGS_MIN_WINDOW, SETTINGS_MAX_WINDOW);
        running->shell->settings.window_height =
            clampi(now.height, SETTINGS_MIN_WINDOW, SETTINGS_MAX_WINDOW);
        shell_keep_settings(running->shell);
    }
}

void app_close(app *spent) {
    remember_size(spent);
    shell_destroy(spent->shell);
    input_reader_destroy(spent->input);
    display_close(spent->window);
    free(spent->probe);
    free(spent);
}

void app_handle(app *running, const SDL_Event *event) {
    display_notice(running->window, event);
    running->shell->fullscreen = display_shape(running->window).fullscreen;
    probe_notice(running->probe, event);
    problem why;
    if (desktop_failure(event, &why)) {
        shell_report(running->shell, &why);
    }
    input read = input_read(running->input, running->window, event);
    if (read.kind == INPUT_NONE) {
        return;
    }
    rect area = display_area(running->window);
    shell_pass(running->shell, area, read);
    // The next event must meet the widgets as this one left them.
    if (read.kind != INPUT_MOVE) {
        shell_pass(running->shell, area, NO_INPUT);
    }
    guests_serve(running->shell);
    display_set_fullscreen(running->window, running->shell->fullscreen);
    display_set_title(running->window, tr("Snakes & Ladders")); // the language may have changed
}

static void keep_screen_on(app *running) {
    const runner *game = running->shell->game;
    double now = running->shell->gui->now;
    if (!game || display_is_hidden(running->window)) {
        running->lit_until = 0;
    } else if (game->ticket != running->ticket || runner_is_busy(game)) {
        running->ticket = game->ticket;
        running->lit_until = now + SCREEN_ON_SECONDS;
    }
    display_keep_lit(running->window, now < running->lit_until);
}

void app_advance(app *running, double seconds) {
    probe_begin_pass(running->probe);
    shell_advance(running->shell, seconds);
    keep_screen_on(running);
}

bool app_draw(app *running) {
    shell *screens = running->shell;
    shell_pass(screens, display_area(running->window), NO_INPUT);
    input_place_candidates(running->input, running->window, screens->gui->typed);
    bool changed = display_show(running->window, screens->gui->canvas);
    probe_note(running->probe, screens, changed);
    gallery_trim(screens->pictures);
    image_cache_trim(screens->gui->images, screens->gui->window);
    return changed;
}

void app_draw_within(app *running, double patience_seconds) {
    bool in_time = true;
    do {
        // A picture that only an earlier pass asked for would never be collected.
        gallery_trim(running->shell->pictures);
        in_time = workers_wait_for_pictures(running->shell->pool, patience_seconds);
        shell_pass(running->shell, display_area(running->window), NO_INPUT);
    } while (in_time && gallery_is_busy(running->shell->pictures));
    app_draw(running);
}

double app_idle_seconds(const app *running) {
    const ui *gui = running->shell->gui;
    return fmin(display_is_hidden(running->window) ? INFINITY : fmax(gui->wake_at - gui->now, 0),
                guests_idle_seconds(running->shell));
}

double app_frame(app *running) {
    // Time first, so that a long sleep is not charged to the throw that ends it.
    double now = tasks_now();
    app_advance(running, running->framed_at > 0 ? now - running->framed_at : 0);
    running->framed_at = now;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        app_handle(running, &event);
    }
    if (!display_is_hidden(running->window)) {
        app_draw(running);
    }
    double idle = app_idle_seconds(running);
    if (idle > SOUND_REST_SECONDS) {
        sound_rest(running->shell->sounds, SOUND_REST_SECONDS);
    }
    double lit_for = running->lit_until - running->shell->gui->now;
    idle = lit_for > 0 ? fmin(idle, lit_for) : idle;
    double last_slice = now + LAST_SLICE_SHARE * display_frame_seconds(running->window);
    idle = fmin(idle, tasks_run(last_slice - tasks_now()));
    return SDL_HasEvents(SDL_USEREVENT, SDL_LASTEVENT) ? 0 : idle; // a task has left news
}
