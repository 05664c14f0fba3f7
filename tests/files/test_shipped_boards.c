// Each shipped board is what its first lines say it is.
#include "board_shelf.h"
#include "cases.h"
#include "duration.h"
#include "scratch.h"
#include "testing.h"

static design *shipped(const char *name) {
    problem why;
    design *board = board_shelf_open(name, &why);
    require(board);
    return board;
}

static duration minutes_of(const char *name, int players) {
    design *board = shipped(name);
    snl_odds *odds = snl_odds_create(board->board, &board->rules, NULL);
    snl_forecast *forecast = snl_forecast_create(odds, players, SNL_EFFORT_FULL, NULL);
    duration minutes = duration_of(forecast, &board->rules);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    design_destroy(board);
    return minutes;
}

static void classic_is_the_engines_classic(void **state) {
    (void)state;
    design *board = shipped("classic");
    snl_board *classic = snl_board_classic();
    assert_int_equal(snl_board_jump_count(board->board), snl_board_jump_count(classic));
    assert_memory_equal(snl_board_jumps(board->board), snl_board_jumps(classic),
                        snl_board_jump_count(classic) * sizeof(snl_jump));
    snl_board_destroy(classic);
    design_destroy(board);
}

static void the_others_are_strict_playable_and_uncrossed(void **state) {
    (void)state;
    board_list list = board_shelf_list();
    assert_int_equal(list.count, 6);
    for (int i = 1; i < list.count; i++) {
        const design *board = list.entries[i].board;
        require(board);
        snl_game game;
        assert_true(snl_board_check_strict(board->board, NULL));
        assert_true(snl_game_start(&game, board->board, &board->rules, 2, NULL));
        assert_int_equal(cases_crossings(board->board, board->columns), 0);
        assert_int_equal(design_squares(board) % board->columns, 0);
        bool chains_meant = strcmp(list.entries[i].id, "chain-reaction") == 0;
        for (size_t j = 0; !chains_meant && j < snl_board_jump_count(board->board); j++) {
            assert_false(snl_board_jump_from(board->board, snl_board_jumps(board->board)[j].to));
        }
    }
    board_list_free(&list);
}

static void ten_minutes_is_over_in_ten_minutes(void **state) {
    (void)state;
    for (int players = 1; players <= 4; players++) {
        assert_true(minutes_of("ten-minutes", players).at_most <= 10);
    }
    assert_true(minutes_of("ten-minutes", 4).at_most > 8);
}

static void marathon_is_more_than_twice_as_long_as_classic(void **state) {
    (void)state;
    for (int players = 1; players <= SNL_MAX_PLAYERS; players++) {
        assert_true(minutes_of("marathon", players).typical >
                    2 * minutes_of("classic", players).typical);
    }
}

static void first_steps_never_holds_a_child_back(void **state) {
    (void)state;
    design *board = shipped("first-steps");
    assert_int_equal(board->rules.overshoot, SNL_OVERSHOOT_WIN);
    assert_true(design_squares(board) <= 30 && snl_board_jump_count(board->board) >= 3);
    for (size_t i = 0; i < snl_board_jump_count(board->board); i++) {
        assert_true(snl_board_jumps(board->board)[i].to > snl_board_jumps(board->board)[i].from);
    }
    design_destroy(board);
}

static void every_jump_of_chain_reaction_is_in_a_chain(void **state) {
    (void)state;
    design *board = shipped("chain-reaction");
    const snl_jump *jumps = snl_board_jumps(board->board);
    size_t count = snl_board_jump_count(board->board);
    assert_true(board->rules.chain && count >= 15);
    for (size_t i = 0; i < count; i++) {
        bool linked = false;
        for (size_t other = 0; other < count; other++) {
            linked |= jumps[i].to == jumps[other].from || jumps[other].to == jumps[i].from;
        }
        assert_true(linked);
    }
    design_destroy(board);
}

static void good_deeds_has_a_short_label_where_each_jump_starts(void **state) {
    (void)state;
    design *board = shipped("good-deeds");
    assert_true(snl_board_jump_count(board->board) >= 10);
    for (int square = 1; square <= design_squares(board); square++) {
        const char *label = design_label(board, square);
        assert_int_equal(label != NULL, snl_board_jump_from(board->board, square) != 0);
        assert_true(!label || utf8_length(label) <= 16);
    }
    design_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(classic_is_the_engines_classic),
        scratch_test(the_others_are_strict_playable_and_uncrossed),
        scratch_test(ten_minutes_is_over_in_ten_minutes),
        scratch_test(marathon_is_more_than_twice_as_long_as_classic),
        scratch_test(first_steps_never_holds_a_child_back),
        scratch_test(every_jump_of_chain_reaction_is_in_a_chain),
        scratch_test(good_deeds_has_a_short_label_where_each_jump_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
