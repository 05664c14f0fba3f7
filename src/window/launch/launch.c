#include "launch.h"

#include "album.h"
#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "dialogs.h"
#include "disk.h"
#include "guests.h"
#include "odds_cache.h"
#include "people.h"
#include "question_sets.h"
#include "question_source.h"
#include "save_file.h"
#include "system.h"
#include "table_changes.h"
#include "value.h"
#include "wording.h"

bool launch_fits_window(const board_design *design, problem *why) {
    return design_squares(design) <= DESIGN_WINDOW_SQUARES ||
           problem_set(why, NULL, 0,
                       tr("the window plays boards of up to 1,024 squares, and this one has %s"),
                       wording_grouped(design_squares(design)).text);
}

typedef enum origin { ORIGIN_NEW, ORIGIN_FILE, ORIGIN_IN_PROGRESS } origin;

// A game that is not on show yet, and has displaced no other.
typedef struct coming_game {
    origin from;
    file_path path; // of the file
    match *played;
    odds_cache *odds;
} coming_game;

static void discard_coming(void *data) {
    coming_game *spent = data;
    match_destroy(spent->played);
    odds_cache_destroy(spent->odds);
    free(spent);
}

static bool has_generator(const match *played) {
    return match_die_setup(played)->script_length == 0;
}

static bool blame_file(const coming_game *game, problem *why) {
    return game->from == ORIGIN_FILE && problem_set(why, game->path.text, 0, "%s", why->reason);
}

// The file may have been saved again since it was first read.
static bool load_in_place(coming_game *game, shell *app, problem *why) {
    uint64_t worked_out = design_hash_game(match_design(game->played));
    match_destroy(game->played);
    game->played = save_store_load(app->saves, game->path.text, why);
    if (game->played && design_hash_game(match_design(game->played)) != worked_out) {
        return problem_set(why, game->path.text, 0, "%s",
                           tr("this file changed while it was being opened; open it again"));
    }
    return game->played != NULL;
}

static bool take_over(coming_game *game, shell *app, problem *why) {
    if (game->from == ORIGIN_FILE && !load_in_place(game, app, why)) {
        return false;
    }
    app->run.has_die &= game->from != ORIGIN_NEW;
    problem unsaved;
    if (game->from == ORIGIN_NEW && !save_store_begin(app->saves, game->played, &unsaved)) {
        shell_report(app, &unsaved);
    }
    guests_meet_game(app, game->from == ORIGIN_IN_PROGRESS);
    shell_play(app, game->played, game->odds);
    // A class's screens are for the pupils, and have no corner to spare.
    if (save_store_take_displaced(app->saves) && !match_class(game->played)) {
        shell_tell(app, tr("Your unfinished game is kept in the Album, under Saved games"));
    }
    *game = (coming_game){0};
    return true;
}

static void take_over_anyway(void *game, shell *app) {
    problem why;
    if (!take_over(game, app, &why)) {
        shell_report(app, &why);
    }
}

// Any context is a coming_game.
static void ask_to_drop_game(shell *app, confirmation asked) {
    asked.title = tr("This game is not saved");
    asked.text = tr("Its latest throws could not be written to the disk. Make some room there and "
                    "try again, or they will be lost.");
    confirmation_open_owning(app, asked, asked.context ? discard_coming : NULL);
}

static bool put_on_show(coming_game *game, shell *app, problem *why) {
    if (has_generator(game->played) && !length_limit_allows(game->odds, why)) {
        return blame_file(game, why);
    }
    if (shell_save_game(app)) {
        return take_over(game, app, why);
    }
    coming_game *waiting = alloc_zeroed(1, sizeof *waiting);
    *waiting = *game;
    *game = (coming_game){0};
    ask_to_drop_game(app, (confirmation){.yes = tr("Play anyway"), take_over_anyway, waiting});
    return true;
}

static void quit_anyway(void *unused, shell *app) {
    (void)unused;
    app->quitting = true;
}

void launch_quit(shell *app) {
    if (confirmation_is_asking(app, quit_anyway) || shell_save_game(app)) {
        app->quitting = true;
    } else {
        ask_to_drop_game(app, (confirmation){.yes = tr("Quit anyway"), .agreed = quit_anyway});
    }
}

static void work_out_odds(void *data, snl_watcher *watcher) {
    odds_cache_work_out(((coming_game *)data)->odds, watcher, &(problem){0});
}

static void show_after_waiting(void *data, shell *app) {
    problem why;
    if (!put_on_show(data, app, &why)) {
        shell_report(app, &why);
    }
}

// Takes over `played`, which is NULL when it could not be had. The odds are worked out now, so that
// neither the limit on length nor the computer's first pick can hold up the window.
static bool launch(shell *app, match *played, origin from, const char *path, problem *why) {
    static const double UNNOTICED_SECONDS = 0.05;
    if (!played) {
        return false;
    }
    coming_game *game = alloc_zeroed(1, sizeof *game);
    *game = (coming_game){.from = from, .played = played};
    utf8_copy(game->path.text, sizeof game->path.text, path ? path : "");
    const board_design *design = match_design(played);
    game->odds = launch_fits_window(design, why) ? odds_cache_create(design, why) : NULL;
    bool needs_odds = has_generator(played) || rules_have_choices(&design->rules);
    if (game->odds && needs_odds &&
        !odds_cache_work_out(game->odds, &(snl_watcher){.patience = UNNOTICED_SECONDS}, why)) {
        wait_open(app, (slow_task){tr("Getting the game ready"), work_out_odds, show_after_waiting,
                                   discard_coming, game});
        return true;
    }
    bool shown = game->odds ? put_on_show(game, app, why) : blame_file(game, why);
    discard_coming(game);
    return shown;
}

// Failing to remember somebody is no reason not to play.
static void remember(shell *app, lineup *players) {
    problem why;
    if (!people_remember(players, &why)) {
        shell_report(app, &why);
    }
}

bool launch_occasion(shell *app, const board_design *design, const lineup *players, bool real_dice,
                     match_occasion occasion, problem *why) {
    match_die die = app->run.has_die ? app->run.die : (match_die){.seed = system_entropy()};
    die.real = real_dice;
    shell_report_notes(app, &design->notes);
    if (!launch_fits_window(design, why) || !questions_check_room(design->questions, why)) {
        return false;
    }
    lineup known = *players;
    if (occasion.lesson_date[0]) { // its teams are nobody to remember, and its rematch is another
                                   // lesson
        match_occasion_for_class(&occasion, phrase_of("%s", occasion.class_name).text);
        occasion.series = system_entropy();
        die.real = false;
    } else {
        guests_bring(app, &known);
        remember(app, &known);
    }
    match *played = match_create(design, &known, &die, why);
    if (played) {
        match_set_occasion(played, &occasion);
        // A seed from the command line may have been played before. This is another game.
        if (album_has(played)) {
            occasion.series = system_entropy();
            match_set_occasion(played, &occasion);
        }
    }
    return launch(app, played, ORIGIN_NEW, NULL, why);
}

bool launch_puzzle(shell *app, const board_design *design, const seat *solver,
                   const puzzle_throws *throws, match_occasion occasion, problem *why) {
    lineup alone = {1, {*solver}};
    remember(app, &alone);
    alone.seats[0].computer = alone.seats[0].real_die = false;
    // The seed throws nothing, but tells this try from others in the album.
    match_die die = {system_entropy(), throws->faces, (size_t)throws->count, false};
    shell_report_notes(app, &design->notes);
    match *played = match_create(design, &alone, &die, why);
    if (played) {
        match_set_occasion(played, &occasion);
    }
    return launch(app, played, ORIGIN_NEW, NULL, why);
}

bool launch_new(shell *app, const board_design *design, const lineup *players, bool real_dice,
                problem *why) {
    return launch_occasion(app, design, players, real_dice, (match_occasion){0}, why);
}

bool launch_set_up(shell *app, const board_design *design, const game_setup *setup, problem *why) {
    match_occasion occasion = {.last_round = app->run.has_die ? app->run.last_round : 0,
                               .seconds = 60 * setup->minutes};
    return launch_occasion(app, design, &setup->players, setup->real_dice, occasion, why);
}

board_design *launch_open_last_board(shell *app, problem *why) {
    game_setup before = app->settings.last;
    board_design *design = game_setup_open_board(&app->settings.last, why);
    if (!game_setup_same(&before, &app->settings.last)) {
        shell_keep_settings(app);
    }
    return design;
}

bool launch_last(shell *app, problem *why) {
    const game_setup *last = &app->settings.last;
    board_design *design = launch_open_last_board(app, why);
    if (!design) {
        return false;
    }
    question_set set = {0};
    bool found = design->rules.ask == SNL_ASK_OFF || question_set_in_use(design, &set, why);
    if (set.questions) {
        design_set_questions(design, set.questions);
        question_set_release(&set);
    }
    bool launched = found && launch_set_up(app, design, last, why);
    design_destroy(design);
    return launched;
}

void launch_rematch(shell *app, const match *finished) {
    lineup staying = table_staying(finished);
    lineup players = lineup_rotated(&staying);
    // They are the same people, even if one has been renamed or removed since.
    for (int i = 0; i < players.count; i++) {
        players.seats[i].person = seat_person(&players.seats[i]);
    }
    match_occasion occasion = *match_occasion_of(finished);
    occasion.series = album_series_of(finished);
    note_list notes = {0};
    board_design *design = board_shelf_reopen(match_design(finished), &notes);
    shell_report_notes(app, &notes);
    note_list_free(&notes);
    problem why;
    if (!launch_occasion(app, design, &players, match_die_setup(finished)->real, occasion, &why)) {
        shell_report(app, &why);
    }
    design_destroy(design);
}

bool launch_saved(shell *app, const char *path, problem *why) {
    if (path) {
        return launch(app, save_file_read(path, why), ORIGIN_FILE, path, why);
    }
    if (!shell_save_game(app)) { // so the game that was left is further on than its file
        app->hooks.show_game(app);
        return true;
    }
    return launch(app, save_store_continue(app->saves, why), ORIGIN_IN_PROGRESS, NULL, why);
}

static bool launch_board_file(shell *app, const char *path, problem *why) {
    board_design *design = board_file_read(path, why);
    game_setup *last = &app->settings.last;
    bool launched = design && launch_set_up(app, design, last, why);
    if (launched) {
        utf8_copy(last->board, sizeof last->board, path);
        last->rules = last->board_rules = design->rules;
        last->has_board_rules = true;
        shell_keep_settings(app);
    } else if (design) {
        problem_set(why, path, 0, "%s", why->reason);
    }
    design_destroy(design);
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
