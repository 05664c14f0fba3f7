// A board with all five specials, made, played and printed with only the real window.
#include "testing.h"

#include "alloc.h"
#include "board_file.h"
#include "disk.h"
#include "grid.h"
#include "scratch.h"
#include "window.h"

static const snl_special SPECIALS[] = {{2, SNL_SPECIAL_THROW_AGAIN, 0},
                                       {5, SNL_SPECIAL_FORWARD, 3},
                                       {10, SNL_SPECIAL_MISS_TURN, 0},
                                       {14, SNL_SPECIAL_BACK, 3},
                                       {16, SNL_SPECIAL_BACK_TO_START, 0}};

static point square(window *game, int number) {
    grid squares = {.squares = 36, .columns = 6, .rows = 6};
    rect area = window_widget(game, "squares");
    return point_add((point){area.x, area.y},
                     point_scale(grid_center(squares, number), area.w / 6));
}

static void choose(window *game, int number, const char *id) {
    window_click_at(game, square(game, number));
    window_click(game, id);
}

static void put(window *game, int number, snl_special_kind kind) {
    choose(game, number, "special");
    window_click(game, phrase_of("kind/%d", (int)kind).text);
    window_click(game, "use");
}

static void make_the_board(window *game) {
    window_click(game, "workshop");
    window_click(game, "empty");
    put(game, 2, SNL_SPECIAL_THROW_AGAIN);
    put(game, 5, SNL_SPECIAL_FORWARD);
    put(game, 16, SNL_SPECIAL_BACK_TO_START);
    put(game, 21, SNL_SPECIAL_BACK);
    window_drag(game, square(game, 21), square(game, 14));
    choose(game, 10, "label");
    window_type(game, "Mud! Miss a turn");
    window_key(game, "Return");
    window_click(game, "make real");
    window_drag(game, square(game, 6), square(game, 31));
    choose(game, 36, "move goal");
    window_click_at(game, square(game, 34));
    window_click(game, "save");
    window_type(game, "Lively");
    window_key(game, "Return");
}

static void assert_saved_as_made(void) {
    problem why;
    board_design *design = board_file_read(folders_user("boards/lively.board").text, &why);
    require(design);
    snl_board_plan plan = snl_board_plan_of(design->board);
    assert_int_equal(plan.goal, 34);
    assert_int_equal(plan.special_count, COUNT_OF(SPECIALS));
    assert_memory_equal(plan.specials, SPECIALS, sizeof SPECIALS);
    design_destroy(design);
}

static void assert_each_special_acted(void) {
    char *log = testing_read_file("log");
    assert_contains(log, "\"special\":\"throw again\"");
    assert_contains(log, "\"landed\":5,\"jumps\":[8]");
    assert_contains(log, "\"special\":\"miss a turn\"");
    assert_contains(log, "\"landed\":14,\"jumps\":[11]");
    assert_contains(log, "\"special\":\"back to start\"");
    assert_contains(log, "\"to\":34");
    free(log);
}

static void five_specials_are_made_played_and_printed(void **state) {
    window *game = *state;
    // Red lands on 2, 5, 10, 14 and 16, while Blue creeps, climbs from 6 and wins.
    window_start(game, "--speed", "instant", "--log", "log", "--throws", "2,3,1,2,2,1,4,2,5,3");
    make_the_board(game);
    assert_saved_as_made();
    window_click(game, "play");
    window_play_to_results(game);
    assert_each_special_acted();
    window_click(game, "leave");
    window_wait_for_screen(game, "editor");
    window_click(game, "more");
    window_click(game, "print");
    window_click(game, "make");
    window_widget(game, "open");
    char *page = testing_read_file(folders_user("prints/lively.pdf").text);
    assert_memory_equal(page, "%PDF-", 5);
    free(page);
    window_quit(game);
    scratch_assert_holds("errors", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {window_test(five_specials_are_made_played_and_printed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
