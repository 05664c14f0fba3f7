// A program written against the headers of the first release, with positional initialisers, must go
// on compiling and giving the same results. Nothing newer may be used here.
#include "testing.h"

#include <snl/generate.h>
#include <snl/simulate.h>

// Such a program does not know of the fields that were added since.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

static const snl_rules released_rules = {
    SNL_START_OFF, SNL_OVERSHOOT_BOUNCE, true, SNL_DICE_ONE,  6,
    true,          SNL_TRIPLE_SKIP,      true, SNL_FINISH_ALL};

static void the_released_values_stay(void **state) {
    (void)state;
    const int values[] = {SNL_START_SIX,
                          SNL_OVERSHOOT_WIN,
                          SNL_DICE_PICK,
                          SNL_TRIPLE_RESTART,
                          SNL_FINISH_ALL,
                          SNL_TRIPLED,
                          SNL_ERROR_LENGTH,
                          SNL_EFFORT_QUICK,
                          SNL_MAX_PLAYERS,
                          sizeof(snl_jump) / sizeof(int),
                          sizeof(snl_dice) / sizeof(int)};
    const int released[] = {2, 2, 2, 3, 1, 5, 9, 1, 6, 2, 3};
    assert_memory_equal(values, released, sizeof released);

    snl_error error = {SNL_ERROR_JUMP, 7, 2, "message"};
    assert_true(error.square == 7 && error.jump == 2 && error.message[0] == 'm');
    snl_report report = {1, {1, {4, 0}}, 4, SNL_MOVED, 2, 6, 1, 9, {true}, 3, true};
    assert_true(report.landed == 6 && report.to == 9 && report.place == 3 && report.again);
}

static void a_game_is_played_as_it_was(void **state) {
    (void)state;
    const snl_jump jumps[] = {{3, 11}, {11, 16}, {17, 4}};
    snl_board *board = snl_board_create(20, jumps, 3, NULL);
    snl_game game;
    require(board && snl_game_start(&game, board, &released_rules, 2, NULL));
    const int faces[] = {3, 3, 6, 6, 6, 6, 2};
    const int rests[] = {16, 16, 6, 12, 12, 18, 20};
    snl_script script = {faces, 7, 0};
    snl_report report;
    for (snl_dice dice; snl_game_roll(&game, snl_script_die(&script), &dice);) {
        require(snl_game_play(&game, dice, 0, &report));
        int square = report.landed;
        for (int i = 0; i < report.jumps; i++) {
            square = snl_board_jump_from(board, square);
        }
        assert_int_equal(report.to, rests[script.next - 1]);
        assert_int_equal(square, report.landed ? report.to : 0);
    }
    assert_true(game.over && snl_game_place(&game, 1) == 1 && snl_game_place(&game, 0) == 2);

    // In the middle of a turn, after two bonus throws.
    game = (snl_game){board, released_rules, 2, {12, 5}, 0, 4, 1, 2, {0}, 0, false};
    require(snl_game_play(&game, (snl_dice){1, {6, 0}}, 0, &report));
    assert_true(report.outcome == SNL_TRIPLED && game.turn == 1 && game.round == 4);
    snl_board_destroy(board);
}

static void the_odds_and_the_generator_answer(void **state) {
    (void)state;
    snl_wish wish = {36, 6, released_rules, 15, 1};
    snl_turn_range possible = {0, 0};
    snl_board *board = snl_generate(&wish, &possible, NULL);
    require(board);
    snl_odds *odds = snl_odds_create(board, &released_rules, NULL);
    require(odds);
    assert_near(snl_odds_expected_turns(odds), 15, 0.3);
    snl_forecast *forecast = snl_forecast_create(odds, 1, SNL_EFFORT_FULL, NULL);
    require(forecast);
    assert_near(snl_forecast_figures(forecast)->expected_rounds, 15, 0.3);
    snl_tally tally = {0, 0, {0}};
    require(snl_simulate(odds, 1, 7, 0, 5000, &tally, NULL));
    assert_near((double)tally.rounds / 5000, 15, 1.5);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_released_values_stay),
        cmocka_unit_test(a_game_is_played_as_it_was),
        cmocka_unit_test(the_odds_and_the_generator_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
