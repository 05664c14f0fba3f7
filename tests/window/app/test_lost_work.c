// What people did outlasts a failed save, a second window, and a look elsewhere.
#include "testing.h"

#include "board_shelf.h"
#include "disk.h"
#include "hands.h"
#include "launch.h"
#include "save_file.h"
#include "scratch.h"

#include <unistd.h>

enum { TAB_BOARD = 1, TAB_RULES = 2 };

// A file in the way of the data folder makes every write there fail.
static void take_disk_away(void) {
    require(rename("data", "away") == 0);
    scratch_write("data", "in the way");
}

static void bring_disk_back(void) {
    require(unlink("data") == 0 && rename("away", "data") == 0);
}

static size_t throws_in(const char *name) {
    problem why;
    match *saved = save_file_read(path_join(folders_user("saves").text, name).text, &why);
    require(saved);
    size_t throws = match_throw_count(saved);
    match_destroy(saved);
    return throws;
}

static int lines_in_log(void) {
    char *text = testing_read_file("log");
    int lines = 0;
    for (const char *at = text; *at; at++) {
        lines += *at == '\n';
    }
    free(text);
    return lines;
}

static void throw_once(rig *game) {
    hand_key(game, SDLK_SPACE, 0);
    rig_finish_move(game);
}

// One throw that is saved, and then two that are not. Returns the log, to be closed.
static FILE *play_into_failure(rig *game) {
    FILE *log = fopen("log", "wb");
    require(log);
    rig_start(game, "--throws", "2,3,5,6,1");
    game->shell->run.log = log;
    hand_click(game, ID("play"));
    hand_click(game, ID("start"));
    throw_once(game);
    take_disk_away();
    throw_once(game);
    throw_once(game);
    return log;
}

static void the_log_waits_for_the_save(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    assert_int_equal(lines_in_log(), 1);
    bring_disk_back();
    throw_once(game);
    assert_int_equal(lines_in_log(), 4);
    rig_stop(game);
    fclose(log);
}

static void the_log_closes_on_what_was_saved(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    rig_stop(game);
    fclose(log);
    assert_int_equal(lines_in_log(), 2);
    char *text = testing_read_file("log");
    assert_contains(text, "{\"over\":false,\"turn\":2,\"squares\":[2,0],");
    free(text);
}

static void quitting_tries_to_save_again(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    hand_key(game, SDLK_m, 0);
    bring_disk_back();
    rig_start(game, NULL);
    fclose(log);
    assert_int_equal(throws_in("current.game"), 3);
    assert_int_equal(lines_in_log(), 4);
    assert_true(shell_is_muted(game->shell));
}

static void so_does_quitting_after_the_game_was_left(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    hand_key(game, SDLK_ESCAPE, 0);
    hand_use(game, HAND_KEYBOARD, ID("leave"));
    assert_screen(game, "title");
    bring_disk_back();
    rig_stop(game);
    fclose(log);
    assert_int_equal(throws_in("current.game"), 3);
    assert_int_equal(lines_in_log(), 4);
}

static void another_game_does_not_displace_unsaved_throws(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    bring_disk_back();
    scratch_write("mine.board", "[board]\nname = Mine\nsquares = 12\n");
    rig_drop(game, "mine.board");
    rig_stop(game);
    fclose(log);
    assert_int_equal(throws_in("unfinished-classic.game"), 3);
    assert_int_equal(throws_in("current.game"), 0);
}

static void quitting_asks_before_it_drops_throws(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    rig_send(game, (SDL_Event){.type = SDL_QUIT});
    assert_screen(game, "confirmation");
    hand_click(game, ID("no"));
    hand_key(game, SDLK_ESCAPE, 0);
    hand_use(game, HAND_KEYBOARD, ID("leave"));
    hand_use(game, HAND_KEYBOARD, ID("grown-ups"));
    hand_use(game, HAND_KEYBOARD, ID("quit"));
    assert_false(game->shell->quitting);
    rig_wait(game, 2);
    hand_use(game, HAND_KEYBOARD, ID("yes"));
    assert_true(game->shell->quitting);
    rig_stop(game);
    fclose(log);
}

static void so_does_another_game_and_continue_still_has_them(void **state) {
    rig *game = *state;
    FILE *log = play_into_failure(game);
    scratch_write("mine.board", "[board]\nname = Mine\nsquares = 12\n");
    rig_drop(game, "mine.board");
    assert_screen(game, "confirmation");
    hand_click(game, ID("no"));
    hand_key(game, SDLK_ESCAPE, 0);
    hand_use(game, HAND_KEYBOARD, ID("leave"));
    hand_use(game, HAND_KEYBOARD, ID("continue"));
    assert_int_equal(match_throw_count(rig_match(game)), 3);
    launch_rematch(game->shell, rig_match(game));
    rig_wait(game, 0.1);
    assert_screen(game, "confirmation");
    rig_wait(game, 2);
    hand_use(game, HAND_KEYBOARD, ID("yes"));
    assert_int_equal(match_throw_count(rig_match(game)), 0);
    rig_stop(game);
    fclose(log);
}

static void play_says_where_an_unfinished_game_went(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID("start"));
    assert_string_equal(rig_notices(game).text, ""); // that one had not begun
    throw_once(game);
    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID("start"));
    assert_contains(rig_notices(game).text, "Saved games");
}

static void a_window_saves_only_the_settings_that_it_changed(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    settings other = settings_default();
    other.speed = SPEED_FAST;
    other.last.players.count = 5;
    problem why;
    assert_true(settings_save_changes(settings_path().text, NULL, &other, &why));
    hand_key(game, SDLK_m, 0);
    rig_resize(game, 700, 500);

    rig_start(game, NULL);
    const settings *kept = &game->shell->settings;
    assert_int_equal(kept->speed, SPEED_FAST);
    assert_int_equal(kept->last.players.count, 5);
    assert_true(kept->mute && kept->window_width == 700);
}

static void leaving_new_game_keeps_the_set_up(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID("add"));
    hand_click(game, ID_AT("tab", TAB_RULES));
    hand_click(game, ID("bump"));
    hand_click(game, ID("back"));

    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID("start"));
    assert_int_equal(match_game(rig_match(game))->players, 3);
    assert_true(match_game(rig_match(game))->rules.bump);
}

static void choose_board(rig *game, const char *id) {
    board_list boards = board_shelf_list();
    int index = 0;
    while (strcmp(boards.entries[index].id, id) != 0) {
        require(++index < boards.count);
    }
    board_list_free(&boards);
    hand_click(game, ID_AT("tab", TAB_BOARD));
    hand_click(game, ID_AT("board", index));
}

static void a_boards_own_rules_come_and_go_with_it(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_click(game, ID("new"));
    hand_click(game, ID_AT("tab", TAB_RULES));
    hand_click(game, ID("bump"));
    hand_click(game, ID_AT("overshoot", SNL_OVERSHOOT_BOUNCE));
    choose_board(game, "first-steps");
    const snl_rules *rules = &game->shell->settings.last.rules;
    assert_true(rules->bump && rules->overshoot == SNL_OVERSHOOT_WIN);
    hand_click(game, ID("back"));
    hand_click(game, ID("new"));
    choose_board(game, "classic");
    hand_click(game, ID("start"));
    rules = &match_game(rig_match(game))->rules;
    assert_true(rules->bump && rules->overshoot == SNL_OVERSHOOT_BOUNCE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_log_waits_for_the_save),
        rig_test(the_log_closes_on_what_was_saved),
        rig_test(quitting_tries_to_save_again),
        rig_test(so_does_quitting_after_the_game_was_left),
        rig_test(another_game_does_not_displace_unsaved_throws),
        rig_test(quitting_asks_before_it_drops_throws),
        rig_test(so_does_another_game_and_continue_still_has_them),
        rig_test(play_says_where_an_unfinished_game_went),
        rig_test(a_window_saves_only_the_settings_that_it_changed),
        rig_test(leaving_new_game_keeps_the_set_up),
        rig_test(a_boards_own_rules_come_and_go_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
