#include "shell_parts.h"

#include "alloc.h"
#include "buttons.h"
#include "child_lock.h"
#include "disk.h"
#include "font.h"
#include "guests.h"
#include "languages.h"
#include "people.h"
#include "print.h"

game_speed shell_speed(const shell *app) {
    return app->run.has_speed ? app->run.speed : app->settings.speed;
}

bool shell_is_muted(const shell *app) {
    return app->run.mute || app->settings.mute;
}

void shell_toggle_mute(shell *app) {
    app->settings.mute = !shell_is_muted(app);
    app->run.mute = false;
    shell_keep_settings(app);
}

void shell_toggle_fullscreen(shell *app) {
    app->settings.fullscreen = app->fullscreen = !app->fullscreen;
    shell_keep_settings(app);
}

void shell_apply_settings(shell *app) {
    sound_set_volume(app->sounds, app->settings.volume);
    sound_set_muted(app->sounds, shell_is_muted(app));
    app->gui->calm = app->settings.reduced_motion;
    app->gui->text_zoom = app->settings.large_text ? 1.22f : 1;
}

void shell_keep_settings(shell *app) {
    shell_apply_settings(app);
    problem why;
    app->own->settings_behind = !settings_save_changes(
        settings_path().text, &app->own->settings_kept, &app->settings, &why);
    if (app->own->settings_behind) {
        shell_report(app, &why);
    } else {
        app->own->settings_kept = app->settings;
    }
}

// `lender` is NULL for a world with its own characters.
static bool load_theme(shell *app, const char *name_or_folder, art *lender) {
    problem why;
    art *look = art_load(name_or_folder, &why);
    if (!look) {
        shell_report(app, &why);
        return false;
    }
    if (lender) {
        art_borrow_cast(look, lender);
    }
    for (size_t i = 0; art_refusal(look, i); i++) {
        shell_report(app, art_refusal(look, i));
    }
    const char *sounds[SOUND_COUNT];
    for (int i = 0; i < SOUND_COUNT; i++) {
        sounds[i] = theme_sound(art_theme(look), sound_key((sound_name)i));
    }
    sound_set_band(app->sounds, (sound_band)art_theme(look)->instrument);
    if (!sound_replace(app->sounds, sounds, &why)) {
        shell_report(app, &why);
    }
    art_release(app->own->next_look);
    app->own->next_look = look;
    free(app->own->failed_theme);
    app->own->failed_theme = NULL;
    return true;
}

bool shell_load_theme(shell *app, const char *name_or_folder) {
    return load_theme(app, name_or_folder, NULL);
}

bool shell_visit_world(shell *app, const char *name) {
    return load_theme(app, name, app->own->next_look ? app->own->next_look : app->gui->look);
}

static bool load_theme_again(shell *app, const char *name_or_folder) {
    art *worn = app->gui->look;
    return load_theme(app, name_or_folder, art_cast(worn) == worn ? NULL : worn);
}

const theme *shell_theme(const shell *app) {
    return art_theme(app->own->next_look ? app->own->next_look : app->gui->look);
}

void shell_choose_theme(shell *app, const char *name_or_folder) {
    if (shell_load_theme(app, name_or_folder)) {
        utf8_copy(app->settings.theme, sizeof app->settings.theme, name_or_folder);
        shell_keep_settings(app);
    }
}

static void report_no_font(shell *app, const language *wanted) {
    problem why;
    problem_set(
        &why, NULL, 0,
        tr("no font on this computer has the letters of %s; install one, such as Noto Sans"),
        wanted->english_name);
    shell_report(app, &why);
}

// Takes up the language of the settings, unless this run has its own. Before the theme is loaded,
// since that has words too.
static void take_up_language(shell *app) {
    languages_prefer(app->settings.language);
    const language *wanted = language_current();
    if (!fonts_have_letters(wanted->own_name)) {
        language_use(&language_english);
        report_no_font(app, wanted);
    }
    app->gui->right_to_left = language_current()->right_to_left;
}

void shell_choose_language(shell *app, const language *chosen) {
    if (chosen && !fonts_have_letters(chosen->own_name)) {
        report_no_font(app, chosen);
        return;
    }
    utf8_copy(app->settings.language, sizeof app->settings.language, chosen ? chosen->code : "");
    languages_insist(NULL);
    take_up_language(app);
    shell_keep_settings(app);
    // That renews the theme's words, and every picture that has words in it.
    load_theme_again(app, path_of("%s", art_theme(app->gui->look)->folder).text);
}

// Between passes, since a pass holds on to the theme's colours and sprites.
static void wear_next_look(shell *app) {
    if (app->own->next_look) {
        ui_set_art(app->gui, app->own->next_look);
        art_release(app->own->next_look);
        app->own->next_look = NULL;
    }
}

shell *shell_create(const char *theme_name, run_options run, problem *why) {
    shell *app = alloc_zeroed(1, sizeof *app);
    app->own = alloc_zeroed(1, sizeof *app->own);
    app->gui = ui_create();
    app->gui->find_face = people_face_path;
    app->pool = workers_create();
    app->pictures = gallery_create(app->pool);
    app->sounds = sound_open();
    app->saves = save_store_open(folders_user("saves").text);
    app->run = run;
    if (!settings_load(settings_path().text, &app->settings, why)) {
        shell_report(app, why);
    }
    if (disk_kind_of(settings_path().text) == DISK_NOTHING) {
        app->settings.paper = print_usual_paper();
    }
    app->own->settings_kept = app->settings;
    shell_apply_settings(app);

    take_up_language(app);
    const char *wanted = theme_name ? theme_name : app->settings.theme;
    bool loaded = *wanted && shell_load_theme(app, wanted);
    if (!loaded && !shell_load_theme(app, NULL)) {
        problem_set(why, NULL, 0, "%s",
                    tr("the game's own pictures are missing or damaged; install it again"));
        shell_destroy(app);
        return NULL;
    }
    app->own->failed_theme = *wanted && !loaded ? alloc_text(wanted) : NULL;
    wear_next_look(app);
    return app;
}

static void append(screen_list *list, screen added) {
    list->items = alloc_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count++] = added;
}

static void destroy_popped(shell *app) {
    for (size_t i = 0; i < app->own->popped.count; i++) {
        screen spent = app->own->popped.items[i];
        if (spent.kind->end) {
            spent.kind->end(spent.state);
        }
        free(spent.state);
    }
    app->own->popped.count = 0;
}

void shell_destroy(shell *spent) {
    guests_stop(spent);
    if (spent->own->settings_behind) {
        shell_keep_settings(spent);
    }
    while (spent->own->stack.count > 0) {
        shell_pop(spent);
    }
    destroy_popped(spent);
    runner_destroy(spent->game);
    gallery_destroy(spent->pictures);
    workers_destroy(spent->pool);
    sound_close(spent->sounds);
    speech_end(spent);
    save_store_close(spent->saves);
    ui_destroy(spent->gui);
    art_release(spent->own->next_look);
    free(spent->own->failed_theme);
    free(spent->own->stack.items);
    free(spent->own->popped.items);
    free(spent->own);
    free(spent);
}

const screen *shell_screen(const shell *app, size_t depth) {
    const screen_list *stack = &app->own->stack;
    return depth < stack->count ? &stack->items[stack->count - 1 - depth] : NULL;
}

const screen *shell_top(const shell *app) {
    return shell_screen(app, 0);
}

bool shell_is_changing(const shell *app) {
    return app->own->changed;
}

const struct table *shell_table(const shell *app) {
    const screen *each;
    for (size_t depth = 0; (each = shell_screen(app, depth)); depth++) {
        if (each->kind->table) {
            return each->kind->table(each->state);
        }
    }
    return NULL;
}

void *shell_push(shell *app, const screen_kind *kind, size_t state_size) {
    if (app->own->stack.count > 0 && !app->own->changed) {
        app->own->stack.items[app->own->stack.count - 1].focus = app->gui->focus;
    }
    void *state = alloc_zeroed(1, state_size);
    append(&app->own->stack, (screen){.kind = kind, .state = state});
    app->own->changed = true;
    return state;
}

void shell_pop(shell *app) {
    append(&app->own->popped, app->own->stack.items[--app->own->stack.count]);
    app->own->changed = true;
}

void shell_pop_through(shell *app, const screen_kind *kind) {
    for (size_t i = 0; i < app->own->stack.count; i++) {
        if (app->own->stack.items[i].kind == kind) {
            while (app->own->stack.count > i) {
                shell_pop(app);
            }
        }
    }
}

static void end_game(void *state) {
    runner_destroy(*(runner **)state);
}

// It goes with the screens that were popped, since the rest of this pass may still draw it.
static void drop_game(shell *app) {
    static const screen_kind DROPPED = {.end = end_game};
    if (app->game) {
        runner_stop_saving(app->game);
        runner **dropped = alloc_zeroed(1, sizeof(runner *));
        *dropped = app->game;
        append(&app->own->popped, (screen){.kind = &DROPPED, .state = dropped});
        app->game = NULL;
    }
}

static void hide_game(shell *app) {
    for (size_t i = 0; i < app->own->stack.count; i++) {
        if (app->own->stack.items[i].kind->shows_game) {
            shell_pop_through(app, app->own->stack.items[i].kind);
        }
    }
}

static void report_for_game(void *app, const problem *why) {
    shell_report(app, why);
}

void shell_play(shell *app, match *played, odds_cache *odds) {
    hide_game(app);
    while (!shell_top(app)->kind->home) {
        shell_pop(app);
    }
    drop_game(app);
    app->game = runner_create(played, odds,
                              (autosave_place){app->saves, app->run.log, report_for_game, app});
    speech_change_game(app);
    app->hooks.show_game(app);
}

bool shell_save_game(shell *app) {
    return !app->game || runner_save_again(app->game);
}

void shell_leave_game(shell *app) {
    hide_game(app);
    if (shell_save_game(app)) {
        drop_game(app);
    }
}

static void settle(shell *app) {
    bool uncovered = app->own->popped.count > 0;
    destroy_popped(app);
    wear_next_look(app);
    if (app->own->changed) {
        const screen *top = shell_top(app);
        app->own->changed = false;
        if (app->game) {
            runner_set_watched(app->game, top->kind->shows_game);
        }
        ui_change_screen(app->gui, top->focus);
        speech_change_screen(app);
        input_set_typing(top->kind->typing);
        if (uncovered && top->kind->uncover) {
            top->kind->uncover(top->state, app);
        }
    }
}

static void reload_theme(shell *app) {
    const char *wanted =
        app->own->failed_theme ? app->own->failed_theme : art_theme(app->gui->look)->folder;
    if (load_theme_again(app, wanted) && !art_refusal(app->own->next_look, 0)) {
        shell_tell(app, tr("The theme has been loaded again"));
    }
}

// What works on every screen, unless the screen had a use for the event.
static void follow_shortcuts(shell *app) {
    ui *gui = app->gui;
    if (ui_key(gui, KEY_FULLSCREEN)) {
        shell_toggle_fullscreen(app);
    } else if (ui_key(gui, 'm')) {
        shell_toggle_mute(app);
    } else if (ui_key(gui, 'v')) {
        speech_toggle(app);
    } else if (ui_key(gui, KEY_HELP)) {
        app->hooks.show_shortcuts(app);
    } else if (ui_key(gui, KEY_RELOAD)) {
        reload_theme(app);
    } else if (gui->event.kind == INPUT_DROP) {
        app->hooks.open_dropped(app, gui->event.text);
    }
    if (gui->event.kind == INPUT_QUIT) {
        app->hooks.quit(app);
    }
}

void shell_pass(shell *app, rect window, input event) {
    ui *gui = app->gui;
    bool types =
        shell_top(app)->kind->typing && (event.kind == INPUT_TEXT || event.kind == INPUT_COMPOSE);
    if (app->child_lock && !types && !child_lock_passes(event)) {
        event = (input){.kind = INPUT_NONE};
    }
    settle(app);
    ui_begin(gui, window, event);
    speech_begin_pass(app);
    scenery_show(app);
    screen top = *shell_top(app);
    if (top.kind->dialog) {
        const screen *behind = shell_top(app);
        while (behind->kind->dialog) {
            behind--;
        }
        gui->covered = true;
        gui->event.kind = INPUT_NONE;
        behind->kind->show(behind->state, app);
        canvas_clip(gui->canvas, window); // which a covered page shuts
        gui->covered = false;
        gui->event = event;
    }
    top.kind->show(top.state, app);
    follow_shortcuts(app);
    speech_read_pass(app, event);
    notices_show(&app->notices, gui, event);
    ui_draw_tip(gui);
    ui_end(gui);
    if (gui->clicked) {
        sound_play(app->sounds, SOUND_CLICK, 0);
    }
    if (app->own->changed || app->own->next_look || (app->game && runner_is_busy(app->game))) {
        ui_keep_moving(gui);
    }
}

static void advance_game(shell *app, double seconds) {
    runner_set_speed(app->game, shell_speed(app));
    speech_pass_time(app, seconds);
    runner_pass_time(app->game, seconds);
    double left = fmin(seconds, MOST_CATCH_UP_SECONDS);
    for (double step; (step = speech_allows(app, left)) > 0; left -= step) {
        runner_advance(app->game, step);
    }
}

void shell_advance(shell *app, double seconds) {
    app->gui->now += seconds;
    settle(app);
    if (app->game) {
        advance_game(app, seconds);
    }
    guests_serve(app);
    const screen *top = shell_top(app);
    if (top->kind->advance) {
        top->kind->advance(top->state, app, seconds);
    }
}
