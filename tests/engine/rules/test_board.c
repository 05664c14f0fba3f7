#include "testing.h"

#include <snl/board.h>

#define JUMPS(...)                                                                                 \
    (const snl_jump[]){__VA_ARGS__}, sizeof((snl_jump[]){__VA_ARGS__}) / sizeof(snl_jump)

static snl_error refusal(const snl_jump *jumps, size_t count) {
    snl_error error;
    assert_null(snl_board_create(20, jumps, count, NULL));
    assert_null(snl_board_create(20, jumps, count, &error));
    return error;
}

static void assert_blames(snl_error error, snl_error_code code, int jump, const char *words) {
    assert_int_equal(error.code, code);
    assert_int_equal(error.jump, jump);
    assert_contains(error.message, words);
}

static void the_size_has_limits(void **state) {
    (void)state;
    const int sizes[] = {-1, 0, 3, 10001};
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        snl_error error;
        assert_null(snl_board_create(sizes[i], NULL, 0, &error));
        assert_blames(error, SNL_ERROR_RANGE, -1, "4 to 10,000");
    }
}

static void a_bad_jump_is_named(void **state) {
    (void)state;
    assert_blames(refusal(JUMPS({2, 9}, {0, 5})), SNL_ERROR_JUMP, 1, "from 0 to 5 leaves");
    assert_blames(refusal(JUMPS({5, 0})), SNL_ERROR_JUMP, 0, "from 5 to 0 leaves");
    assert_blames(refusal(JUMPS({21, 5})), SNL_ERROR_JUMP, 0, "from 21 to 5 leaves");
    assert_blames(refusal(JUMPS({5, 21})), SNL_ERROR_JUMP, 0, "squares 1 to 20");
    assert_blames(refusal(JUMPS({20, 5})), SNL_ERROR_JUMP, 0, "starts on the last square");
    assert_blames(refusal(JUMPS({7, 7})), SNL_ERROR_JUMP, 0, "from 7 leads to its own");
    assert_blames(refusal(JUMPS({7, 9}, {3, 8}, {7, 2})), SNL_ERROR_JUMP, 2,
                  "square 7, to 9 and to 2");
}

static void a_cycle_is_blamed_on_the_jump_that_closed_it(void **state) {
    (void)state;
    assert_blames(refusal(JUMPS({3, 9}, {9, 3})), SNL_ERROR_CYCLE, 1, "9 to 3 to 9");
    assert_blames(refusal(JUMPS({12, 5}, {8, 12}, {5, 8}, {2, 5})), SNL_ERROR_CYCLE, 2,
                  "5 to 8 to 12 to 5");
}

static void the_longest_chain_is_valid_until_it_closes(void **state) {
    (void)state;
    static snl_jump jumps[SNL_MAX_SQUARES - 1];
    size_t count = sizeof jumps / sizeof jumps[0];
    for (int i = 0; i < (int)count; i++) {
        jumps[i] = (snl_jump){i + 1, i + 2};
    }
    snl_board *board = snl_board_create(SNL_MAX_SQUARES, jumps, count, NULL);
    assert_non_null(board);
    snl_board_destroy(board);
    jumps[count - 1].to = 1;
    snl_error error;
    assert_null(snl_board_create(SNL_MAX_SQUARES, jumps, count, &error));
    assert_blames(error, SNL_ERROR_CYCLE, (int)count - 1, "... to 9999; move or remove");
}

static void jumps_are_sorted_counted_once_and_copied(void **state) {
    (void)state;
    snl_board *original = snl_board_create(20, JUMPS({17, 4}, {3, 11}, {17, 4}), NULL);
    snl_board *board = snl_board_copy(original);
    snl_board_destroy(original);
    const snl_jump sorted[] = {{3, 11}, {17, 4}};
    assert_int_equal(snl_board_jump_count(board), 2);
    assert_memory_equal(snl_board_jumps(board), sorted, sizeof sorted);
    for (int square = -1; square <= 22; square++) {
        assert_int_equal(snl_board_jump_from(board, square), square == 3    ? 11
                                                             : square == 17 ? 4
                                                                            : 0);
    }
    snl_board_destroy(board);
}

// The square that the strict check blames, or 0.
static int strict_fault(const snl_jump *jumps, size_t count) {
    snl_board *board = snl_board_create(20, jumps, count, NULL);
    require(board);
    snl_error error = {.code = SNL_OK};
    bool strict = snl_board_check_strict(board, &error);
    assert_int_equal(error.code, strict ? SNL_OK : SNL_ERROR_STRICT);
    snl_board_destroy(board);
    return error.square;
}

static void a_strict_board_keeps_both_ends_clear(void **state) {
    (void)state;
    assert_int_equal(strict_fault(JUMPS({2, 19}, {18, 2})), 0);
    assert_int_equal(strict_fault(JUMPS({1, 9})), 1);
    assert_int_equal(strict_fault(JUMPS({3, 8}, {9, 1})), 9);
    assert_int_equal(strict_fault(JUMPS({12, 20})), 12);
}

static snl_error plan_refusal(int goal, snl_special first, snl_special second) {
    snl_error error = {.code = SNL_OK};
    snl_board_plan plan = {20, JUMPS({3, 11}, {17, 4}), goal, (snl_special[]){first, second}, 2};
    snl_board_destroy(snl_board_build(&plan, &error));
    return error;
}

static void a_bad_special_or_goal_is_named(void **state) {
    (void)state;
    const snl_special miss = {6, SNL_SPECIAL_MISS_TURN, 0};
    const struct {
        snl_special special;
        snl_reason reason;
        const char *words;
    } faults[] = {
        {{1, SNL_SPECIAL_THROW_AGAIN, 0}, SNL_REASON_SPECIAL_PLACE, "on square 1;"},
        {{18, SNL_SPECIAL_THROW_AGAIN, 0}, SNL_REASON_SPECIAL_PLACE, "on square 18;"},
        {{21, SNL_SPECIAL_THROW_AGAIN, 0}, SNL_REASON_SPECIAL_PLACE, "on square 21;"},
        {{6, SNL_SPECIAL_THROW_AGAIN, 0}, SNL_REASON_TWO_SPECIALS, "square 6"},
        {{3, SNL_SPECIAL_FORWARD, 8}, SNL_REASON_SPECIAL_ON_JUMP, "square 3 has both"},
        {{5, SNL_SPECIAL_BACK, 5}, SNL_REASON_SPECIAL_LEAVES_BOARD, "5 leads to 0"},
        {{5, SNL_SPECIAL_FORWARD, INT32_MAX}, SNL_REASON_SPECIAL_LEAVES_BOARD, "2147483652"},
        {{5, SNL_SPECIAL_FORWARD, 0}, SNL_REASON_SPECIAL_VALUE, "square 5"},
        {{11, SNL_SPECIAL_BACK, 8}, SNL_REASON_CYCLE, "3 to 11 to 3"},
        {miss, SNL_REASON_NONE, ""},
        {{20, SNL_SPECIAL_BACK, 9}, SNL_REASON_NONE, ""},
    };
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++) {
        snl_error error = plan_refusal(18, miss, faults[i].special);
        assert_int_equal(error.reason, faults[i].reason);
        assert_contains(error.message, faults[i].words);
    }
    assert_contains(plan_refusal(1, miss, miss).message, "from 2 to 20, not 1");
    assert_contains(plan_refusal(21, miss, miss).message, "from 2 to 20, not 21");
    assert_contains(plan_refusal(17, miss, miss).message, "from 17 to 4 starts on the goal");
}

static void a_copy_keeps_the_goal_and_the_specials(void **state) {
    (void)state;
    const snl_special specials[] = {{6, SNL_SPECIAL_MISS_TURN, 0}, {9, SNL_SPECIAL_FORWARD, 9}};
    snl_board *original =
        snl_board_build(&(snl_board_plan){20, JUMPS({20, 4}), 18, specials, 2}, NULL);
    snl_board *board = snl_board_copy(original);
    snl_board_destroy(original);
    snl_board_plan plan = snl_board_plan_of(board);
    assert_true(plan.goal == 18 && plan.jump_count == 1 && plan.special_count == 2);
    assert_memory_equal(plan.specials, specials, sizeof specials);
    assert_int_equal(snl_board_jump_from(board, 9), 18);
    snl_error error;
    assert_false(snl_board_check_strict(board, &error));
    assert_contains(error.message, "from 9 to 18 touches the goal");
    snl_board_destroy(board);
}

static void a_program_can_word_an_error_itself(void **state) {
    (void)state;
    snl_error error = refusal(JUMPS({3, 9}, {9, 3}));
    char text[24];
    snl_error_fill(&error, "{1}{2} {all:→} {x} {", text, sizeof text);
    assert_string_equal(text, "3{2} 9→3 {x} {");
    snl_error_fill(&error, snl_reason_pattern(error.reason), text, sizeof text);
    assert_string_equal(text, "the jumps form a cycle,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_has_limits),
        cmocka_unit_test(a_bad_jump_is_named),
        cmocka_unit_test(a_cycle_is_blamed_on_the_jump_that_closed_it),
        cmocka_unit_test(the_longest_chain_is_valid_until_it_closes),
        cmocka_unit_test(jumps_are_sorted_counted_once_and_copied),
        cmocka_unit_test(a_strict_board_keeps_both_ends_clear),
        cmocka_unit_test(a_bad_special_or_goal_is_named),
        cmocka_unit_test(a_copy_keeps_the_goal_and_the_specials),
        cmocka_unit_test(a_program_can_word_an_error_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
