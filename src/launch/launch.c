#include "launch.h"

#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "length_limit.h"
#include "save_file.h"
#include "system.h"
#include "value.h"

bool launch_fits_window(const design *board, problem *why) {
    return design_squares(board) <= DESIGN_WINDOW_SQUARES ||
           problem_set(why, NULL, 0,
                       tr("the window plays boards of up to 1,024 squares, and this one has %s"),
                       value_grouped(design_squares(board)).text);
}

odds_cache *launch_odds(const design *board, bool generator, problem *why) {
    if (!launch_fits_window(board, why)) {
        return NULL;
    }
    odds_cache *cache = odds_cache_create(board, why);
    if (cache && generator && !length_limit_allows(cache, why)) {
        odds_cache_destroy(cache);
        return NULL;
    }
    return cache;
}

bool launch_new(shell *app, const design *board, const lineup *players, bool real_dice,
                problem *why) {
    match_die die = app->run.has_die ? app->run.die : (match_die){.seed = system_entropy()};
    die.real = real_dice;
    odds_cache *cache = launch_odds(board, die.script_length == 0, why);
    app->run.has_die &= !cache;
    match *played = cache ? match_create(board, players, &die, why) : NULL;
    if (!played) {
        odds_cache_destroy(cache);
        return false;
    }
    shell_save_game(app);
    problem unsaved;
    if (!save_store_begin(app->saves, played, &unsaved)) {
        shell_report(app, &unsaved);
    }
    shell_play(app, played, cache);
    return true;
}

bool launch_last(shell *app, problem *why) {
    const game_setup *last = &app->settings.last;
    design *board = board_shelf_open(last->board, why);
    if (!board) {
        return false;
    }
    board->rules = last->rules;
    bool launched = launch_new(app, board, &last->players, last->real_dice, why);
    design_destroy(board);
    return launched;
}

void launch_rematch(shell *app, const match *finished) {
    lineup players = lineup_rotated(match_lineup(finished));
    problem why;
    if (!launch_new(app, match_design(finished), &players, match_die_setup(finished)->real, &why)) {
        shell_report(app, &why);
    }
}

static odds_cache *odds_of_saved(const match *played, const char *path, problem *why) {
    odds_cache *cache =
        launch_odds(match_design(played), match_die_setup(played)->script_length == 0, why);
    if (!cache) {
        problem_set(why, path, 0, "%s", why->reason);
    }
    return cache;
}

// Looks before loading, so that a game which cannot be shown does not displace the one in progress.
static bool can_show_saved(const char *path, problem *why) {
    match *played = save_file_read(path, why);
    odds_cache *cache = played ? odds_of_saved(played, path, why) : NULL;
    bool playable = cache != NULL;
    odds_cache_destroy(cache);
    match_destroy(played);
    return playable;
}

bool launch_saved(shell *app, const char *path, problem *why) {
    if (path && !can_show_saved(path, why)) {
        return false;
    }
    shell_save_game(app);
    match *played =
        path ? save_store_load(app->saves, path, why) : save_store_continue(app->saves, why);
    odds_cache *cache = played ? odds_of_saved(played, path, why) : NULL;
    if (!cache) {
        match_destroy(played);
        return false;
    }
    shell_play(app, played, cache);
    return true;
}

static bool launch_board_file(shell *app, const char *path, problem *why) {
    design *board = board_file_read(path, why);
    game_setup *last = &app->settings.last;
    bool launched = board && launch_new(app, board, &last->players, last->real_dice, why);
    if (launched) {
        utf8_copy(last->board, sizeof last->board, path);
        last->rules = board->rules;
        shell_keep_settings(app);
    } else if (board) {
        problem_set(why, path, 0, "%s", why->reason);
    }
    design_destroy(board);
    return launched;
}

dropped_kind launch_kind_of(const char *path) {
    if (disk_kind_of(path) == DISK_FOLDER || value_same_name(path_name(path), "theme.ini")) {
        return DROPPED_THEME;
    }
    return save_file_kind(path) == SAVE_KIND_NONE ? DROPPED_BOARD : DROPPED_GAME;
}

void launch_dropped(shell *app, const char *path) {
    problem why;
    dropped_kind kind = launch_kind_of(path);
    if (kind == DROPPED_THEME) {
        shell_choose_theme(app, disk_kind_of(path) == DISK_FOLDER ? path : path_folder(path).text);
    } else if (!(kind == DROPPED_BOARD ? launch_board_file : launch_saved)(app, path, &why)) {
        shell_report(app, &why);
    }
}
