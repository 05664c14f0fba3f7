#include "cases.h"
#include "impatience.h"
#include "testing.h"

#include <limits.h>
#include <snl/generate.h>
#include <snl/odds.h>

static snl_wish wish_for(int squares, int columns, double turns) {
    return (snl_wish){squares, columns, snl_rules_default(), turns, 1, NULL};
}

static int heads_in_six(const snl_board *board, int first) {
    int heads = 0;
    for (int square = first; square < first + 6; square++) {
        int to = snl_board_jump_from(board, square);
        heads += to > 0 && to < square;
    }
    return heads;
}

static void assert_as_wished(const snl_board *board, const snl_wish *wish) {
    require(board);
    assert_int_equal(snl_board_squares(board), wish->squares);
    assert_true(snl_board_check_strict(board, NULL));
    snl_odds *odds = snl_odds_create(board, &wish->rules, NULL);
    require(odds);
    assert_near(snl_odds_expected_turns(odds), wish->expected_turns, 0.02 * wish->expected_turns);
    snl_odds_destroy(odds);

    bool taken[SNL_MAX_SQUARES + 1] = {false};
    size_t snakes = 0;
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        snl_jump jump = snl_board_jumps(board)[i];
        assert_int_not_equal((jump.from - 1) / wish->columns, (jump.to - 1) / wish->columns);
        assert_false(taken[jump.from] || taken[jump.to]);
        taken[jump.from] = taken[jump.to] = true;
        snakes += jump.to < jump.from;
    }
    assert_in_range(heads_in_six(board, wish->squares - 6), 0, 2);
    assert_in_range(snakes, 1, snl_board_jump_count(board) - 1);
}

static void assert_granted(snl_wish wish) {
    snl_board *board = snl_generate(&wish, NULL, NULL);
    assert_as_wished(board, &wish);
    snl_board_destroy(board);
}

static void wishes_are_met_on_boards_of_many_shapes(void **state) {
    (void)state;
    assert_granted(wish_for(12, 4, 8));
    assert_granted(wish_for(36, 6, 65));
    assert_granted(wish_for(47, 9, 20));
    assert_granted(wish_for(100, 10, 12));
    assert_granted(wish_for(400, 20, 200));
}

static void wishes_are_met_under_any_rules(void **state) {
    (void)state;
    snl_generator random = {4};
    for (int i = 0; i < 4; i++) {
        snl_wish wish = wish_for(36, 6, 30);
        wish.rules = cases_random_rules(&random);
        wish.seed = snl_generator_next(&random);
        assert_granted(wish);
    }
}

static void an_ordinary_board_looks_designed(void **state) {
    (void)state;
    snl_wish wish = wish_for(100, 10, 35);
    snl_board *board = snl_generate(&wish, NULL, NULL);
    assert_as_wished(board, &wish);
    assert_in_range(cases_crossings(board, 10), 0, 2);
    int ends_by_quarter[4] = {0};
    for (size_t i = 0; i < snl_board_jump_count(board); i++) {
        ends_by_quarter[(snl_board_jumps(board)[i].from - 1) / 25]++;
        ends_by_quarter[(snl_board_jumps(board)[i].to - 1) / 25]++;
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        assert_in_range(ends_by_quarter[quarter], 5, 11);
    }
    snl_board_destroy(board);
}

// Pinned, so that a platform or compiler that strays is caught. A change to the search changes it.
static void a_seed_gives_one_board(void **state) {
    (void)state;
    const snl_jump pinned[] = {{4, 8}, {12, 2}, {14, 24}, {28, 32}, {30, 17}, {35, 27}};
    snl_wish wish = wish_for(36, 6, 18);
    snl_board *board = snl_generate(&wish, NULL, NULL);
    assert_int_equal(snl_board_jump_count(board), sizeof pinned / sizeof pinned[0]);
    assert_memory_equal(snl_board_jumps(board), pinned, sizeof pinned);
    snl_board_destroy(board);
    wish.seed++;
    board = snl_generate(&wish, NULL, NULL);
    assert_memory_not_equal(snl_board_jumps(board), pinned, 4 * sizeof pinned[0]);
    snl_board_destroy(board);
}

static void a_small_board_with_a_long_game_is_still_balanced(void **state) {
    (void)state;
    for (snl_wish wish = wish_for(36, 6, 65); wish.seed <= 3; wish.seed++) {
        snl_board *board = snl_generate(&wish, NULL, NULL);
        assert_as_wished(board, &wish);
        int excess = 0;
        for (size_t i = 0; i < snl_board_jump_count(board); i++) {
            excess += snl_board_jumps(board)[i].to < snl_board_jumps(board)[i].from ? 1 : -1;
        }
        assert_in_range(abs(excess), 0, 1);
        snl_board_destroy(board);
    }
}

static void the_goal_the_specials_and_the_way_back_are_kept(void **state) {
    (void)state;
    const snl_jump jumps[] = {{5, 20}, {36, 14}};
    const snl_special specials[] = {
        {4, SNL_SPECIAL_FORWARD, 3}, {11, SNL_SPECIAL_MISS_TURN, 0}, {19, SNL_SPECIAL_BACK, 2}};
    snl_board *kept = snl_board_build(&(snl_board_plan){36, jumps, 2, 33, specials, 3}, NULL);
    snl_wish wish = wish_for(36, 6, 30);
    for (wish.kept = kept; wish.seed <= 3; wish.seed++) {
        snl_board *board = snl_generate(&wish, NULL, NULL);
        require(board);
        snl_board_plan plan = snl_board_plan_of(board);
        assert_true(plan.goal == 33 && plan.special_count == 3);
        assert_memory_equal(plan.specials, specials, sizeof specials);
        assert_int_equal(snl_board_jump_from(board, 36), 14);
        snl_odds *odds = snl_odds_create(board, &wish.rules, NULL);
        assert_near(snl_odds_expected_turns(odds), 30, 0.6);
        snl_odds_destroy(odds);
        snl_board_destroy(board);
    }
    snl_error error;
    wish.squares = 40;
    assert_null(snl_generate(&wish, NULL, &error));
    assert_contains(error.message, "has 36 squares, and the wish is for 40");
    snl_board_destroy(kept);
}

static void a_refusal_gives_a_range_whose_ends_can_be_had(void **state) {
    (void)state;
    snl_wish wish = wish_for(20, 5, 2);
    snl_turn_range possible;
    snl_error error;
    assert_null(snl_generate(&wish, &possible, &error));
    assert_int_equal(error.code, SNL_ERROR_LENGTH);
    assert_contains(error.message, "ask for from");
    assert_true(possible.shortest > 2 && possible.longest > 5 * possible.shortest);
    assert_granted(wish_for(20, 5, possible.shortest));
    assert_granted(wish_for(20, 5, possible.longest));
}

static void assert_refused(snl_wish wish, snl_error_code code, const char *words) {
    snl_error error;
    assert_null(snl_generate(&wish, NULL, &error));
    assert_int_equal(error.code, code);
    assert_contains(error.message, words);
}

static void impossible_boards_are_refused_with_the_cause(void **state) {
    (void)state;
    assert_refused(wish_for(3, 2, 6), SNL_ERROR_RANGE, "4 to 10,000");
    assert_refused(wish_for(36, 0, 20), SNL_ERROR_RANGE, "columns");
    assert_refused(wish_for(4, 2, 6), SNL_ERROR_RANGE, "no room");
    assert_refused(wish_for(30, 30, 12), SNL_ERROR_RANGE, "no room");
    snl_wish wish = wish_for(10, 3, 10);
    wish.rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    wish.rules.sides = 12;
    assert_refused(wish, SNL_ERROR_BOUNCE, "bounce");
}

static snl_wish wish_with_dice(int squares, double turns, snl_dice_rule dice, int sides) {
    snl_wish wish = wish_for(squares, 90, turns);
    wish.rules.dice = dice;
    wish.rules.sides = sides;
    return wish;
}

static void a_large_wish_is_met_within_a_count_of_work(void **state) {
    (void)state;
    snl_wish wish = wish_with_dice(8100, 1700, SNL_DICE_PICK, 6);
    impatience waiting = {.reports_left = INT_MAX};
    snl_watcher watcher = {.carry_on = impatience_carry_on, .context = &waiting};
    snl_board *board = snl_generate_watched(&wish, NULL, &watcher, NULL);
    assert_as_wished(board, &wish);
    assert_true(watcher.spent > 0 && watcher.spent < 3 && waiting.share_done > 0);
    snl_board_destroy(board);
}

static void a_search_by_estimates_looks_designed(void **state) {
    (void)state;
    snl_wish wish = wish_with_dice(1024, 150, SNL_DICE_PICK, 6);
    wish.columns = 32;
    snl_board *board = snl_generate(&wish, NULL, NULL);
    assert_as_wished(board, &wish);
    assert_in_range(cases_crossings(board, 32), 0, 6);
    snl_board_destroy(board);
}

static void too_large_a_wish_is_refused_at_once(void **state) {
    (void)state;
    for (snl_dice_rule dice = SNL_DICE_TWO; dice <= SNL_DICE_PICK; dice++) {
        snl_wish wish = wish_with_dice(10000, 300, dice, 100);
        wish.rules.again = true;
        wish.rules.triple = SNL_TRIPLE_SKIP;
        wish.rules.overshoot = SNL_OVERSHOOT_BOUNCE;
        snl_watcher watcher = {0};
        snl_error error;
        assert_null(snl_generate_watched(&wish, NULL, &watcher, &error));
        assert_int_equal(error.code, SNL_ERROR_TOO_LARGE);
        assert_contains(error.message, "fewer squares or dice with fewer sides");
        assert_true(watcher.spent < 0.5);
    }
}

static void a_search_stops_as_soon_as_it_is_called_off(void **state) {
    (void)state;
    const snl_wish wishes[] = {wish_for(100, 10, 2), wish_with_dice(1024, 2, SNL_DICE_PICK, 100)};
    for (int i = 0; i < 8; i++) {
        impatience waiting = {.reports_left = i / 2 * 20};
        snl_watcher watcher = {.carry_on = impatience_carry_on, .context = &waiting};
        snl_error error;
        assert_null(snl_generate_watched(&wishes[i % 2], NULL, &watcher, &error));
        assert_int_equal(error.code, SNL_ERROR_CALLED_OFF);
        assert_int_equal(waiting.refusals, 1);
        assert_true(watcher.spent < 0.5);
    }
}

static void heads_never_crowd_however_long_the_game(void **state) {
    (void)state;
    assert_granted(wish_for(36, 6, 300));
    snl_wish wish = wish_for(36, 6, 55);
    snl_board *board = snl_generate(&wish, NULL, NULL);
    assert_as_wished(board, &wish);
    for (int first = 1; first <= 30; first++) {
        assert_in_range(heads_in_six(board, first), 0, 3);
    }
    snl_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wishes_are_met_on_boards_of_many_shapes),
        cmocka_unit_test(wishes_are_met_under_any_rules),
        cmocka_unit_test(an_ordinary_board_looks_designed),
        cmocka_unit_test(a_seed_gives_one_board),
        cmocka_unit_test(a_small_board_with_a_long_game_is_still_balanced),
        cmocka_unit_test(the_goal_the_specials_and_the_way_back_are_kept),
        cmocka_unit_test(a_refusal_gives_a_range_whose_ends_can_be_had),
        cmocka_unit_test(impossible_boards_are_refused_with_the_cause),
        cmocka_unit_test(a_large_wish_is_met_within_a_count_of_work),
        cmocka_unit_test(a_search_by_estimates_looks_designed),
        cmocka_unit_test(too_large_a_wish_is_refused_at_once),
        cmocka_unit_test(a_search_stops_as_soon_as_it_is_called_off),
        cmocka_unit_test(heads_never_crowd_however_long_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
