// Whole games, and single throws, in the real window.
#include "testing.h"

#include "disk.h"
#include "save_file.h"
#include "scratch.h"
#include "terminal.h"
#include "window.h"

static int count_throws(const char *log_path) {
    char *log = testing_read_file(log_path);
    int throws = 0;
    for (const char *at = log; (at = strstr(at, "{\"player\"")); at++) {
        throws++;
    }
    free(log);
    return throws;
}

static match *saved_game(void) {
    problem why;
    match *saved = save_file_read(folders_user("saves/current.game").text, &why);
    require(saved);
    return saved;
}

static void a_game_by_mouse_is_the_game_that_snl_plays(void **state) {
    static const char *const targets[] = {"act", "dice", "board"};
    window *game = *state;
    window_start(game, "classic", "--seed", "7", "--speed", "instant", "--log", "log");
    for (int throws = 0; window_has_widget(game, "act"); throws++) {
        window_click(game, targets[throws % 3]);
        assert_int_equal(count_throws("log"), throws + 1);
    }
    window_wait_for_screen(game, "results");
    window_quit(game);

    terminal played = terminal_run("play", "classic", "--seed", "7", "--json");
    assert_contains(played.out, "\"over\":true");
    scratch_assert_holds("log", played.out);
    terminal_free(&played);
    scratch_assert_holds("errors", "");
}

static void a_burst_of_clicks_makes_one_throw(void **state) {
    window *game = *state;
    window_start(game, "classic", "--throws", "2,3", "--log", "log");
    window_click_burst(game, "board", 12);
    window_wait_until(game, window_has_widget(game, "act"));
    assert_int_equal(count_throws("log"), 1);
    window_click(game, "board");
    assert_int_equal(count_throws("log"), 2);
}

// At instant speed the game is ready for every repeat, so only knowing them as repeats drops them.
static void a_held_key_makes_one_throw(void **state) {
    window *game = *state;
    window_start(game, "classic", "--seed", "1", "--speed", "instant", "--log", "log");
    window_hold_key(game, "space", true);
    long inputs = window_figure(game, "inputs");
    window_wait_until(game, window_figure(game, "inputs") > inputs + 8);
    window_hold_key(game, "space", false);
    assert_int_equal(count_throws("log"), 1);
    window_key(game, "Return");
    assert_int_equal(count_throws("log"), 2);
}

static void set_up_against_the_computer(window *game, const char *name) {
    window_click(game, "new");
    window_click(game, "name/0");
    window_wait_for_screen(game, "prompt");
    window_type(game, name);
    window_type(game, "ж");
    window_key(game, "BackSpace");
    window_click(game, "done");
    window_click(game, "who/1");
    window_click(game, "tab/2");
    window_click(game, "finish/1"); // the last of the rules, far down the page
    window_click(game, "overshoot/2");
    window_click(game, "start");
    window_wait_for_screen(game, "play");
}

static void an_evening_survives_being_killed(void **state) {
    static const char name[] = "Jörg #Юля=%s";
    window *game = *state;
    window_start(game, "--seed", "7", "--speed", "instant", "--log", "before");
    set_up_against_the_computer(game, name);
    for (int i = 0; i < 3; i++) {
        window_click(game, "act");
    }
    window_wait_until(game, count_throws("before") == 6);
    window_kill(game);

    window_start(game, "--speed", "instant", "--log", "after");
    window_click(game, "continue");
    window_play_to_results(game);
    char *before = testing_read_file("before");
    char *after = testing_read_file("after");
    terminal played = terminal_run("play", "--seed", "7", "--players", "Ann,computer", "--finish",
                                   "all", "--overshoot", "win", "--json");
    assert_memory_equal(played.out, before, strlen(before));
    assert_string_equal(played.out + strlen(before), after);
    terminal_free(&played);
    free(before);
    free(after);

    int throws = count_throws("after");
    window_click(game, "rematch");
    window_wait_until(game, count_throws("after") == throws + 1); // the computer starts
    window_quit(game);
    match *rematch = saved_game();
    assert_int_equal(match_throw_count(rematch), 1);
    assert_true(match_lineup(rematch)->seats[0].computer);
    assert_string_equal(match_lineup(rematch)->seats[1].name, name);
    match_destroy(rematch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        window_test(a_game_by_mouse_is_the_game_that_snl_plays),
        window_test(a_burst_of_clicks_makes_one_throw),
        window_test(a_held_key_makes_one_throw),
        window_test(an_evening_survives_being_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
