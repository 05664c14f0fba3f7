// Making a board in the real window, as a teacher would.
#include "testing.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "design_edit.h"
#include "disk.h"
#include "duration.h"
#include "grid.h"
#include "save_file.h"
#include "scratch.h"
#include "window.h"

#include <sys/stat.h>

static const grid SIX_BY_SIX = {.squares = 36, .columns = 6, .rows = 6};
static const char *const WORDS[] = {"because",   "friend",  "island",    "people",
                                    "enough",    "thought", "beautiful", "Wednesday",
                                    "necessary", "believe", "different", "Straße"};

static point square(window *game, int number) {
    rect area = window_widget(game, "squares");
    return point_add((point){area.x, area.y},
                     point_scale(grid_center(SIX_BY_SIX, number), area.w / 6));
}

static board_design *read_own(const char *inside) {
    problem why;
    board_design *design = board_file_read(folders_user(inside).text, &why);
    require(design);
    return design;
}

static void assert_playing(const board_design *design) {
    problem why;
    match *played = save_file_read(folders_user("saves/current.game").text, &why);
    require(played);
    assert_int_equal(design_hash(match_design(played)), design_hash(design));
    match_destroy(played);
}

static double typical_minutes(const board_design *design, table_pace pace) {
    snl_odds *odds = snl_odds_create(design->board, &design->rules, NULL);
    snl_forecast *forecast = snl_forecast_create(odds, 2, SNL_EFFORT_FULL, NULL);
    double minutes = duration_of(odds, forecast, (party){.players = 2, .pace = pace}, NULL).typical;
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    return minutes;
}

static void assert_has_the_words(const board_design *design) {
    size_t seen = 0;
    for (int number = 1; number <= design_squares(design); number++) {
        if (design_label(design, number)) {
            require(seen < COUNT_OF(WORDS));
            assert_string_equal(design_label(design, number), WORDS[seen++]);
        }
    }
    assert_int_equal(seen, COUNT_OF(WORDS));
}

// It stands in for the desktop's opener, and notes what it was given.
static void mock_the_opener(void) {
    assert_int_equal(mkdir("mock", 0700), 0);
    scratch_write("mock/xdg-open", "#!/bin/sh\nprintf %s \"$1\" >opening && mv opening opened\n");
    assert_int_equal(chmod("mock/xdg-open", 0700), 0);
    setenv("PATH", path_of("%s:/usr/bin:/bin", disk_real_path("mock").text).text, 1);
}

static void print_and_open(window *game) {
    window_click(game, "more");
    window_click(game, "print");
    window_click(game, "paper/1");
    window_click(game, "make");
    window_click(game, "open");
    window_wait_until(game, disk_kind_of("opened") == DISK_FILE);
    char *address = testing_read_file("opened");
    assert_contains(address, "file:///");
    assert_contains(address, "/prints/spelling.pdf");
    free(address);
    char *page = testing_read_file(folders_user("prints/spelling.pdf").text);
    assert_memory_equal(page, "%PDF-", 5);
    free(page);
    char *remembered = testing_read_file(folders_user("settings.ini").text);
    assert_contains(remembered, "paper = letter");
    free(remembered);
}

static void twelve_words_at_a_talking_pace_are_played_and_printed(void **state) {
    window *game = *state;
    mock_the_opener();
    window_start(game, "--speed", "instant");
    window_click(game, "workshop");
    window_click(game, "empty");
    window_click(game, "words");
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        window_type(game, WORDS[i]);
        window_key(game, "Return");
    }
    window_key(game, "Return");
    window_click(game, "surprise");
    window_click(game, "use");
    window_click(game, "save");
    window_type(game, "Spelling");
    window_key(game, "Return");

    board_design *design = read_own("boards/spelling.board");
    assert_int_equal(design_squares(design), 36);
    assert_has_the_words(design);
    assert_near(typical_minutes(design, PACE_TALKING), 6, 0.9);

    window_click(game, "play");
    window_click(game, "act");
    assert_playing(design);
    window_play_to_results(game);
    window_click(game, "leave");
    window_wait_for_screen(game, "editor");
    print_and_open(game);
    window_quit(game);
    scratch_assert_holds("errors", "");
    design_destroy(design);
}

static void drags_survive_a_kill_and_the_editor_sleeps(void **state) {
    window *game = *state;
    window_start(game, NULL);
    window_click(game, "workshop");
    window_click(game, "empty");
    window_drag(game, square(game, 3), square(game, 16));
    window_drag(game, square(game, 32), square(game, 9));
    window_drag(game, square(game, 16), square(game, 22));
    window_drag(game, square(game, 36), square(game, 20));
    window_kill(game);

    window_start(game, NULL);
    window_click(game, "workshop");
    window_click(game, "draft");
    window_wait_for_screen(game, "editor");
    window_wait_until(game, window_figure(game, "asleep") && !window_figure(game, "drawing"));
    window_key(game, "ctrl+s");
    window_key(game, "Return");
    board_design *design = read_own("boards/my-board.board");
    assert_int_equal(snl_board_jump_count(design->board), 2);
    assert_int_equal(snl_board_jump_from(design->board, 3), 22);
    assert_int_equal(snl_board_jump_from(design->board, 32), 9);
    assert_int_equal(disk_kind_of(folders_user("drafts/draft.board").text), DISK_NOTHING);
    design_destroy(design);
    window_quit(game);
}

static void a_surprise_is_the_last_set_up_but_not_one_of_the_persons_boards(void **state) {
    window *game = *state;
    window_start(game, NULL);
    window_click(game, "new");
    window_click(game, "tab/1");
    window_click(game, "surprise");
    window_click(game, "columns/0");
    window_click(game, "minutes/0");
    window_click(game, "use");
    window_click(game, "start");
    window_quit(game);
    board_design *design = read_own(path_name(board_shelf_surprise_path().text));
    assert_int_equal(design_squares(design), 56);
    assert_near(typical_minutes(design, PACE_FAMILY), 5, 0.75);
    assert_int_equal(disk_kind_of(folders_user("boards").text), DISK_NOTHING);

    problem why;
    assert_true(disk_remove(folders_user("saves/current.game").text, &why));
    window_start(game, NULL);
    window_click(game, "play");
    window_click(game, "act");
    assert_playing(design);
    window_quit(game);
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        window_test(twelve_words_at_a_talking_pace_are_played_and_printed),
        window_test(drags_survive_a_kill_and_the_editor_sleeps),
        window_test(a_surprise_is_the_last_set_up_but_not_one_of_the_persons_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
