// The notes on a board's file are shown wherever it is opened.
#include "disk.h"
#include "hands.h"
#include "scratch.h"
#include "testing.h"

static const char BOARD[] = "My snakes\n9,27\n";

static void assert_noted(const rig *game) {
    assert_contains(rig_notices(game).text, "mine.txt:1: note: \"My snakes\"");
}

static void on_the_command_line(void **state) {
    scratch_write("mine.txt", BOARD);
    rig_start(*state, "mine.txt");
    assert_noted(*state);
}

static void dropped_or_played_again(void **state) {
    rig *game = *state;
    scratch_write("mine.txt", BOARD);
    rig_start(game, "--mute");
    rig_drop(game, "mine.txt");
    assert_noted(game);

    rig_start(game, "--mute");
    hand_play_afresh(game);
    assert_noted(game);

    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    rig_drop(game, "mine.txt");
    assert_screen(game, "editor");
    assert_noted(game);
}

static void picked_from_the_list(void **state) {
    rig *game = *state;
    problem why;
    assert_true(disk_make_folders(folders_user("boards").text, &why));
    scratch_write(folders_user("boards/mine.txt").text, BOARD);
    rig_start(game, "--mute");
    hand_click(game, ID("workshop"));
    assert_string_equal(rig_notices(game).text, "");
    hand_click(game, ID_AT("board", 0));
    assert_noted(game);
}

static void the_first_of_many_are_shown(void **state) {
    scratch_write("mine.txt", "My snakes\n9,27\n; 1\n; 2\n; 3\n");
    rig_start(*state, "mine.txt");
    assert_noted(*state);
    assert_contains(rig_notices(*state).text, "more notes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(on_the_command_line),
        rig_test(dropped_or_played_again),
        rig_test(picked_from_the_list),
        rig_test(the_first_of_many_are_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
