// Each shipped board is what its first lines say it is.
#include "board_shelf.h"
#include "cases.h"
#include "duration.h"
#include "scratch.h"
#include "testing.h"

static board_design *shipped(const char *name) {
    problem why;
    board_design *design = board_shelf_open(name, &why);
    require(design);
    return design;
}

static duration minutes_of(const char *name, int players) {
    board_design *design = shipped(name);
    snl_odds *odds = snl_odds_create(design->board, &design->rules, NULL);
    snl_forecast *forecast = snl_forecast_create(odds, players, SNL_EFFORT_FULL, NULL);
    duration minutes = duration_of(odds, forecast, (party){.players = players}, NULL);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    design_destroy(design);
    return minutes;
}

static void classic_is_the_engines_classic(void **state) {
    (void)state;
    board_design *design = shipped("classic");
    snl_board *classic = snl_board_classic();
    assert_int_equal(snl_board_jump_count(design->board), snl_board_jump_count(classic));
    assert_memory_equal(snl_board_jumps(design->board), snl_board_jumps(classic),
                        snl_board_jump_count(classic) * sizeof(snl_jump));
    snl_board_destroy(classic);
    design_destroy(design);
}

static void the_others_are_strict_playable_and_uncrossed(void **state) {
    (void)state;
    board_list list = board_shelf_list();
    assert_int_equal(list.count, 8);
    for (int i = 1; i < list.count; i++) {
        const board_design *design = list.entries[i].design;
        require(design);
        snl_game game;
        assert_true(snl_board_check_strict(design->board, NULL));
        assert_true(snl_game_start(&game, design->board, &design->rules, 2, NULL));
        assert_int_equal(cases_crossings(design->board, design->columns), 0);
        assert_int_equal(design_squares(design) % design->columns, 0);
        bool chains_meant = strcmp(list.entries[i].id, "chain-reaction") == 0;
        for (size_t j = 0; !chains_meant && j < snl_board_jump_count(design->board); j++) {
            assert_false(snl_board_jump_from(design->board, snl_board_jumps(design->board)[j].to));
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
    board_design *design = shipped("first-steps");
    assert_int_equal(design->rules.overshoot, SNL_OVERSHOOT_WIN);
    assert_true(design_squares(design) <= 30 && snl_board_jump_count(design->board) >= 3);
    for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
        assert_true(snl_board_jumps(design->board)[i].to > snl_board_jumps(design->board)[i].from);
    }
    design_destroy(design);
}

static void every_jump_of_chain_reaction_is_in_a_chain(void **state) {
    (void)state;
    board_design *design = shipped("chain-reaction");
    const snl_jump *jumps = snl_board_jumps(design->board);
    size_t count = snl_board_jump_count(design->board);
    assert_true(design->rules.chain && count >= 15);
    for (size_t i = 0; i < count; i++) {
        bool linked = false;
        for (size_t other = 0; other < count; other++) {
            linked |= jumps[i].to == jumps[other].from || jumps[other].to == jumps[i].from;
        }
        assert_true(linked);
    }
    design_destroy(design);
}

static void good_deeds_has_a_short_label_where_each_jump_starts(void **state) {
    (void)state;
    board_design *design = shipped("good-deeds");
    assert_true(snl_board_jump_count(design->board) >= 10);
    for (int square = 1; square <= design_squares(design); square++) {
        const char *label = design_label(design, square);
        assert_int_equal(label != NULL, snl_board_jump_from(design->board, square) != 0);
        assert_true(!label || utf8_length(label) <= 16);
    }
    design_destroy(design);
}

static void funfair_has_every_special(void **state) {
    (void)state;
    board_design *design = shipped("funfair");
    bool seen[SNL_SPECIAL_BACK_TO_START + 1] = {false};
    for (int square = 1; square <= design_squares(design); square++) {
        seen[snl_board_special_on(design->board, square).kind] = true;
    }
    for (int kind = SNL_SPECIAL_FORWARD; kind <= SNL_SPECIAL_BACK_TO_START; kind++) {
        assert_true(seen[kind]);
    }
    design_destroy(design);
}

static void lotus_path_is_won_on_68_and_has_a_snake_on_72(void **state) {
    (void)state;
    board_design *design = shipped("lotus-path");
    assert_int_equal(design_squares(design), 72);
    assert_int_equal(snl_board_goal(design->board), 68);
    assert_in_range(snl_board_jump_from(design->board, 72), 2, 67);
    design_destroy(design);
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
        scratch_test(funfair_has_every_special),
        scratch_test(lotus_path_is_won_on_68_and_has_a_snake_on_72),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
