#include "rig.h"

#include "alloc.h"
#include "command_line.h"
#include "ear.h"
#include "scratch.h"
#include "tasks.h"
#include "testing.h"

#include <errno.h>
#include <spawn.h>

// The most that a frame is allowed to catch up, so that waiting takes few passes.
static const double STRIDE_SECONDS = MOST_CATCH_UP_SECONDS;

// Takes the place of SDL's, so that no test can start a browser or a viewer.
int SDL_OpenURL(const char *url) {
    return SDL_SetError("a test does not open %s", url);
}

// Takes the place of the system's, so that no click can start a viewer through xdg-open.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter)
int posix_spawnp(pid_t *process, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const arguments[],
                 char *const environment[]) {
    (void)process, (void)file, (void)actions, (void)attributes, (void)arguments, (void)environment;
    return EPERM;
}

int rig_enter(void **state) {
    rig *game = alloc_zeroed(1, sizeof *game);
    *state = game;
    ear_reset(VOICE_READY);
    SDL_ClearHints();
    SDL_LogSetOutputFunction(NULL, NULL);
    return scratch_enter(&game->scratch) || setenv("HOME", game->scratch, 1) ||
           setenv("SDL_VIDEODRIVER", "dummy", 1) || setenv("SDL_AUDIODRIVER", "dummy", 1) ||
           unsetenv("SDL_RENDER_DRIVER") || unsetenv("SNL_PROBE") || unsetenv("XDG_CONFIG_HOME") ||
           unsetenv("XDG_CACHE_HOME") || unsetenv("XDG_DOCUMENTS_DIR");
}

int rig_leave(void **state) {
    rig *game = *state;
    rig_stop(game);
    int failed = scratch_leave(&game->scratch);
    free(game);
    return failed;
}

void rig_start_with(rig *game, const char *const *arguments) {
    rig_stop(game);
    int count = 0;
    for (; arguments[count]; count++) {
        require(count < RIG_MOST_ARGUMENTS);
        game->arguments[count] = arguments[count];
    }
    problem why;
    command_line *given = &game->given;
    require(command_line_parse(given, count, (char *const *)game->arguments, &why));
    require(SDL_Init(SDL_INIT_EVENTS) == 0);
    shell *screens = shell_create(given->theme, given->run, &why);
    require(screens);
    require(first_screens_open(screens, given, &why) == STATUS_DONE);
    game->app = app_open(
        screens, given->window.width ? given->window : (window_shape){640, 480, false}, &why);
    require(game->app);
    game->shell = screens;
    game->gui = screens->gui;
    rig_draw(game);
}

void rig_stop(rig *game) {
    if (game->app) {
        app_close(game->app);
        options_free(&game->given.common);
        SDL_Quit();
    }
    *game = (rig){.scratch = game->scratch};
}

// What the loop does before it paints. Widgets that shared an id would share their clicks.
static void lay_out(rig *game) {
    shell_pass(game->shell, display_area(game->app->window), (input){0});
    const widget_list *all = &game->gui->widgets;
    for (const widget *one = all->items; one < all->items + all->count; one++) {
        if (rig_widget(game, one->id) != one) {
            fail_msg("two widgets on the %s screen are both %s/%d", rig_screen(game), one->id.name,
                     one->id.index);
        }
    }
}

void rig_pump(rig *game) {
    // SDL ends a round of polling where the queue ended when it began, so one more is started.
    for (int round = 0; round < 2; round++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            app_handle(game->app, &event);
        }
    }
    app_advance(game->app, 0);
    lay_out(game);
}

void rig_send(rig *game, SDL_Event event) {
    app_handle(game->app, &event);
    rig_pump(game);
}

void rig_wait(rig *game, double seconds) {
    int strides = (int)ceil(seconds / STRIDE_SECONDS);
    for (int i = 0; i < strides; i++) {
        app_advance(game->app, seconds / strides);
        lay_out(game);
    }
}

void rig_finish_move(rig *game) {
    for (int i = 0; runner_is_busy(rig_table(game)->runner); i++) {
        require(i < 100000);
        rig_wait(game, STRIDE_SECONDS);
    }
}

void rig_draw(rig *game) {
    // One job can lead to another: a theme is loaded, and then its picture is drawn.
    for (int i = 0; i < 2; i++) {
        workers_wait(game->shell->pool);
        tasks_run(INFINITY);
        rig_pump(game);
    }
    app_draw_within(game->app, INFINITY);
}

void rig_finish_task(rig *game) {
    while (strcmp(rig_screen(game), "wait") == 0) {
        rig_draw(game);
        rig_wait(game, 0.5);
    }
}

double rig_rest(rig *game) {
    double began = game->gui->now;
    for (rig_pump(game); !isinf(app_idle_seconds(game->app)); rig_wait(game, STRIDE_SECONDS)) {
        require(game->gui->now - began < 600);
    }
    rig_draw(game);
    return game->gui->now - began;
}

SDL_Window *rig_window(void) {
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window; id++) {
        require(id < 1000);
        window = SDL_GetWindowFromID(id);
    }
    return window;
}

void rig_resize(rig *game, int width, int height) {
    SDL_SetWindowSize(rig_window(), width, height);
    rig_pump(game);
}

void rig_drop(rig *game, const char *path) {
    SDL_Event event = {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    rig_send(game, event);
} // NOLINT(clang-analyzer-unix.Malloc): the input reader frees the path

const char *rig_screen(const rig *game) {
    return shell_top(game->shell)->kind->name;
}

const widget *rig_widget(const rig *game, widget_id id) {
    const widget_list *all = &game->gui->widgets;
    for (size_t i = 0; i < all->count; i++) {
        if (ui_same_id(all->items[i].id, id)) {
            return &all->items[i];
        }
    }
    return NULL;
}

bool rig_offers(const rig *game, widget_id id) {
    const widget *found = rig_widget(game, id);
    return found && !(found->flags & WIDGET_DISABLED);
}

const table *rig_table(const rig *game) {
    const table *shown = shell_table(game->shell);
    require(shown);
    return shown;
}

const match *rig_match(const rig *game) {
    return rig_table(game)->director->match;
}

phrase rig_notices(const rig *game) {
    phrase all = {""};
    for (int i = 0; i < game->shell->notices.count; i++) {
        all = phrase_of("%s%s\n", all.text, game->shell->notices.items[i].text.text);
    }
    return all;
}
