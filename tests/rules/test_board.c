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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_size_has_limits),
        cmocka_unit_test(a_bad_jump_is_named),
        cmocka_unit_test(a_cycle_is_blamed_on_the_jump_that_closed_it),
        cmocka_unit_test(the_longest_chain_is_valid_until_it_closes),
        cmocka_unit_test(jumps_are_sorted_counted_once_and_copied),
        cmocka_unit_test(a_strict_board_keeps_both_ends_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
