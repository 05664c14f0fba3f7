// Files that the first release wrote. Every later one must open them, so never change these.
#include "board_file.h"
#include "samples.h"
#include "save_file.h"
#include "settings.h"
#include "testing.h"

#define FOLDER TEST_DATA "/format-1/"

static void assert_sample_rules(const snl_rules *rules) {
    assert_int_equal(rules->start, SNL_START_ONE);
    assert_int_equal(rules->overshoot, SNL_OVERSHOOT_BOUNCE);
    assert_int_equal(rules->dice, SNL_DICE_PICK);
    assert_int_equal(rules->sides, 4);
    assert_int_equal(rules->triple, SNL_TRIPLE_UNDO);
    assert_int_equal(rules->finish, SNL_FINISH_ALL);
    assert_true(!rules->chain && rules->again && rules->bump);
}

static void assert_sample_board(const board_design *design) {
    require(design);
    assert_string_equal(design->name, "Zoë's \"best\" #1");
    assert_int_equal(design_squares(design), 30);
    assert_int_equal(design->columns, 5);
    static const snl_jump jumps[] = {{3, 11}, {8, 21}, {11, 16}, {17, 4}, {27, 13}};
    assert_int_equal(snl_board_jump_count(design->board), 5);
    assert_memory_equal(snl_board_jumps(design->board), jumps, sizeof jumps);
    assert_string_equal(design_label(design, 17), " 100%s = two\nlines ");
    assert_string_equal(design_label(design, 27), "\"साँप\"");
    assert_sample_rules(&design->rules);
}

static void assert_sample_seats(const lineup *players) {
    const lineup expected = {3,
                             {{"Zoë #1", PLAYER_GREEN, .counting = true, .character = 4},
                              {"", PLAYER_BLUE, .computer = true, .character = 1},
                              {"\"Bo\" = %s", PLAYER_YELLOW, .character = 2}}};
    samples_assert_same_seats(players, &expected, 3);
}

static void a_board(void **state) {
    (void)state;
    problem why;
    board_design *design = board_file_read(FOLDER "sample.board", &why);
    assert_sample_board(design);
    design_destroy(design);
}

static void a_saved_game(void **state) {
    (void)state;
    problem why;
    match *game = save_file_read(FOLDER "sample.game", &why);
    require(game);
    assert_sample_board(match_design(game));
    assert_sample_seats(match_lineup(game));
    assert_int_equal(match_throw_count(game), 10);
    assert_memory_equal(match_game(game)->squares, ((int[]){2, 1, 16}), 3 * sizeof(int));
    assert_int_equal(match_next_dice(game).faces[1], 3);
    match_redo(game);
    assert_int_equal(match_game(game)->squares[0], 7);
    match_destroy(game);
}

static void a_settings_file(void **state) {
    (void)state;
    char *text = testing_read_file(FOLDER "settings.ini");
    buffer bytes = samples_bytes(text);
    problem why;
    settings read;
    assert_true(settings_parse("settings.ini", &bytes, &read, &why));
    assert_true(read.speed == SPEED_FAST && read.paper == PAPER_LETTER && read.volume == 35);
    assert_true(read.fullscreen && read.window_width == 1024 && read.window_height == 768);
    assert_true(read.mute && !read.show_chances && read.reduced_motion && read.large_text);
    assert_true(read.ink_saving && read.print_png && read.last.real_dice);
    assert_string_equal(read.theme, "night");
    assert_string_equal(read.last.board, "My boards/Zoë #1.board");
    assert_sample_rules(&read.last.rules);
    assert_sample_seats(&read.last.players);
    assert_string_equal(read.last.players.seats[5].name, "Gran");
    buffer_free(&bytes);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board),
        cmocka_unit_test(a_saved_game),
        cmocka_unit_test(a_settings_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
