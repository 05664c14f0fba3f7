// Saved games and settings, as the player meets them.
#include "testing.h"

#include "disk.h"
#include "hands.h"
#include "save_file.h"
#include "scratch.h"
#include "system.h"

#include <sys/resource.h>

#define CURRENT folders_user("saves/current.game").text

static size_t throws_saved(void) {
    problem why;
    match *saved = save_file_read(CURRENT, &why);
    require(saved);
    size_t throws = match_throw_count(saved);
    match_destroy(saved);
    return throws;
}

static void throw_times(rig *game, int times) {
    for (int i = 0; i < times; i++) {
        hand_click(game, ID("act"));
        rig_finish_move(game);
    }
}

static void a_throw_is_saved_before_it_is_shown(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "1");
    for (size_t throws = 1; throws <= 3; throws++) {
        hand_key(game, SDLK_SPACE, 0);
        assert_true(director_tumble(rig_table(game)->director) < 0.02f);
        assert_int_equal(throws_saved(), throws);
        rig_finish_move(game);
    }
    hand_click(game, ID("undo"));
    assert_int_equal(throws_saved(), 2);
}

static void a_full_disk_is_told_and_play_goes_on(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "1");
    throw_times(game, 1);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    system_prepare_window_program();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), 0);
    for (int i = 0; i < 2; i++) {
        hand_key(game, SDLK_SPACE, 0);
        rig_finish_move(game);
    }
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_contains(rig_notices(game).text, "this throw is not saved");
    assert_int_equal(game->shell->notices.count, 1);
    assert_int_equal(match_throw_count(rig_match(game)), 3);
    assert_int_equal(throws_saved(), 1);
    throw_times(game, 1);
    assert_int_equal(throws_saved(), 4);
}

static void a_game_is_played_with_nowhere_to_save_it(void **state) {
    rig *game = *state;
    scratch_write("data", "a file, where the folder should be");
    rig_start(game, "--seed", "1");
    hand_click(game, ID("play"));
    hand_click(game, ID("start"));
    throw_times(game, 2);
    assert_contains(rig_notices(game).text, "this throw is not saved");
    assert_int_equal(match_throw_count(rig_match(game)), 2);
}

static bool folder_holds(const char *folder, const char *text) {
    disk_listing files = disk_list(folder);
    bool found = false;
    for (size_t i = 0; i < files.count; i++) {
        buffer bytes = {0};
        disk_read_start(path_join(folder, files.names[i]).text, &bytes);
        found |= strcmp(buffer_text(&bytes), text) == 0;
        buffer_free(&bytes);
    }
    disk_listing_free(&files);
    return found;
}

static void damaged_files_are_told_of_and_set_aside(void **state) {
    static const char bad_settings[] = "[game]\nspeed = ludicrous\n";
    rig *game = *state;
    rig_start(game, "classic");
    throw_times(game, 2);
    rig_stop(game);
    char *save = testing_read_file(CURRENT);
    save[strlen(save) / 2] = '\0';
    scratch_write(CURRENT, save);
    scratch_write(settings_path().text, bad_settings);

    rig_start(game, NULL);
    assert_contains(rig_notices(game).text, "current.game");
    assert_contains(rig_notices(game).text, "settings.ini");
    assert_false(rig_offers(game, ID("continue")));
    assert_int_equal(shell_speed(game->shell), SPEED_NORMAL);
    hand_key(game, SDLK_m, 0);
    hand_key(game, SDLK_RETURN, 0);
    assert_screen(game, "who");
    hand_key(game, SDLK_RETURN, 0);
    throw_times(game, 1);
    assert_int_equal(throws_saved(), 1);
    assert_true(folder_holds(folders_user("saves").text, save));
    assert_true(folder_holds(folders_user("").text, bad_settings));
    free(save);
}

static void settings_and_the_last_set_up_come_back(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_click(game, ID("grown-ups"));
    hand_click(game, ID("settings"));
    hand_click(game, ID_AT("speed", SPEED_FAST));
    hand_click(game, ID("volume"));
    hand_click(game, ID("sound"));
    hand_click(game, ID("chances"));
    hand_click(game, ID("large text"));
    hand_click(game, ID("calm"));
    hand_click(game, ID("back"));
    hand_click(game, ID("back"));
    hand_click(game, ID("new"));
    hand_click(game, ID("add"));
    hand_click(game, ID_AT("tab", 2));
    hand_click(game, ID("bump"));
    hand_click(game, ID("start"));
    rig_resize(game, 700, 500);
    hand_key(game, SDLK_F11, 0);

    rig_start(game, NULL);
    const settings *kept = &game->shell->settings;
    assert_int_equal(shell_speed(game->shell), SPEED_FAST);
    assert_in_range(kept->volume, 48, 52);
    assert_true(shell_is_muted(game->shell) && kept->show_chances && kept->fullscreen);
    assert_true(game->gui->calm && game->gui->text_zoom > 1);
    assert_true(kept->window_width == 700 && kept->window_height == 500);
    hand_play_afresh(game);
    assert_int_equal(match_game(rig_match(game))->players, 3);
    assert_true(match_game(rig_match(game))->rules.bump);
}

static void the_command_line_is_for_one_run_only(void **state) {
    rig *game = *state;
    rig_start(game, "--speed", "instant", "--mute", "--theme", "night", "--size", "700x500");
    assert_true(shell_speed(game->shell) == SPEED_INSTANT && shell_is_muted(game->shell));
    hand_click(game, ID("grown-ups"));
    hand_click(game, ID("settings"));
    hand_click(game, ID("calm")); // so that the settings are written

    rig_start(game, NULL);
    assert_true(game->gui->calm);
    assert_int_equal(shell_speed(game->shell), SPEED_NORMAL);
    assert_false(shell_is_muted(game->shell));
    assert_string_equal(art_theme(game->gui->look)->id, THEME_DEFAULT);
    assert_int_equal(game->shell->settings.window_width, 0);
}

static int row_of(const rig *game, const char *board_name) {
    save_list games = save_store_list(game->shell->saves);
    int row = games.count - 1;
    while (row >= 0 && strcmp(games.entries[row].board_name, board_name) != 0) {
        row--;
    }
    save_list_free(&games);
    return row;
}

static void unfinished_games_are_listed_loaded_and_deleted(void **state) {
    static const char *const boards[] = {"classic", "good-deeds", "marathon"};
    rig *game = *state;
    for (int i = 0; i < 3; i++) {
        rig_start(game, boards[i], "--seed", "1");
        throw_times(game, i + 1);
    }
    rig_start(game, NULL);
    hand_click(game, ID("album"));
    hand_click(game, ID("saves"));
    assert_true(rig_offers(game, ID_AT("game", 2)));
    hand_click(game, ID_AT("delete", row_of(game, "Classic")));
    hand_key(game, SDLK_RETURN, 0); // Cancel is the default
    hand_click(game, ID_AT("delete", row_of(game, "Classic")));
    assert_false(rig_offers(game, ID("yes")));
    rig_rest(game);
    hand_click(game, ID("yes"));
    assert_int_equal(row_of(game, "Classic"), -1);
    assert_false(rig_offers(game, ID_AT("game", 2)));

    hand_click(game, ID_AT("game", row_of(game, "Good Deeds")));
    assert_string_equal(match_design(rig_match(game))->name, "Good Deeds");
    assert_int_equal(match_throw_count(rig_match(game)), 2);
    assert_int_equal(throws_saved(), 2);
    assert_true(row_of(game, "Marathon") >= 0);
}

static void dropped_boards_and_saves_open_and_bad_ones_are_told_of(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--seed", "1");
    throw_times(game, 3);
    char *save = testing_read_file(CURRENT);
    scratch_write("sent.txt", save);
    scratch_write_bytes("cut.game", save, strlen(save) - 20);
    scratch_write("down.board", "[ladders]\n9 = 2\n");
    scratch_write("vast.board", "[board]\nsquares = 2000\n");
    scratch_write("mine.board", "[board]\nname = Mine\nsquares = 12\n");

    static const char *const refused[] = {"cut.game", "down.board", "vast.board", "absent", "data"};
    for (int i = 0; i < 5; i++) {
        rig_drop(game, path_join(game->scratch, refused[i]).text);
        assert_contains(rig_notices(game).text, refused[i]);
        assert_int_equal(match_throw_count(rig_match(game)), 3);
        scratch_assert_holds(CURRENT, save);
    }
    hand_key(game, SDLK_ESCAPE, 0);
    rig_drop(game, "mine.board");
    assert_screen(game, "play");
    assert_string_equal(match_design(rig_match(game))->name, "Mine");
    assert_true(row_of(game, "Classic") >= 0);

    rig_drop(game, "sent.txt");
    throw_times(game, 1);
    assert_int_equal(throws_saved(), 4);
    scratch_assert_holds("sent.txt", save);
    free(save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_throw_is_saved_before_it_is_shown),
        rig_test(a_full_disk_is_told_and_play_goes_on),
        rig_test(a_game_is_played_with_nowhere_to_save_it),
        rig_test(damaged_files_are_told_of_and_set_aside),
        rig_test(settings_and_the_last_set_up_come_back),
        rig_test(the_command_line_is_for_one_run_only),
        rig_test(unfinished_games_are_listed_loaded_and_deleted),
        rig_test(dropped_boards_and_saves_open_and_bad_ones_are_told_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
