// Every question that is built in.
#include "testing.h"

#include "built_in.h"
#include "quiz.h"

#include <stdlib.h>

static void check_wrong_answers(question_key key, snl_generator *chance, int *below, int *above) {
    int wrong[BUILT_IN_MOST_WRONG];
    int count = built_in_wrong_answers(key, chance, wrong);
    int right = built_in_answer(key);
    assert_int_equal(count, key.kind == QUESTION_COUNTING ? 2 : 3);
    for (int i = 0; i < count; i++) {
        assert_true(wrong[i] > 0 && wrong[i] != right && wrong[i] != wrong[(i + 1) % count]);
        // Near, or what the other sign would give.
        assert_true(abs(wrong[i] - right) <= 24 || wrong[i] == key.first + key.second);
        ++*(wrong[i] < right ? below : above);
    }
}

static void each_level_keeps_to_its_range_with_slips_on_both_sides(void **state) {
    (void)state;
    static const struct {
        size_t count;
        int most;
    } LEVELS[LEVEL_COUNT] = {[LEVEL_COUNTING] = {10, 10},
                             [LEVEL_WITHIN_10] = {90, 10},
                             [LEVEL_WITHIN_20] = {290, 20},
                             [LEVEL_WITHIN_100] = {9520, 100},
                             [LEVEL_TIMES_TABLES] = {132, 144}};
    snl_generator chance = {1};
    for (question_level level = LEVEL_COUNTING; level < LEVEL_COUNT; level++) {
        size_t count;
        question_key *keys = built_in_list(&(seat){.level = level}, &count);
        assert_int_equal(count, LEVELS[level].count);
        int below = 0;
        int above = 0;
        for (size_t i = 0; i < count; i++) {
            assert_true(built_in_has(keys[i]) &&
                        (i == 0 || question_key_compare(&keys[i - 1], &keys[i]) < 0));
            assert_in_range(keys[i].first, 1, LEVELS[level].most);
            assert_in_range(built_in_answer(keys[i]), 1, LEVELS[level].most);
            check_wrong_answers(keys[i], &chance, &below, &above);
        }
        assert_true(below < 3 * above && above < 3 * below);
        free(keys);
    }
}

static void only_the_chosen_tables_are_asked(void **state) {
    (void)state;
    size_t count;
    question_key *keys =
        built_in_list(&(seat){.level = LEVEL_TIMES_TABLES, .tables = 1U << 2 | 1U << 7}, &count);
    assert_int_equal(count, 24);
    for (size_t i = 0; i < count; i++) {
        assert_true(keys[i].second == 2 || keys[i].second == 7);
    }
    assert_string_equal(built_in_text(keys[23]).text, "12 × 7");
    assert_int_equal(built_in_answer(keys[23]), 84);
    free(keys);
}

static void one_operation_can_be_practised(void **state) {
    (void)state;
    static const struct {
        seat sitter;
        size_t count;
        question_kind first, last;
    } CASES[] = {
        {{.level = LEVEL_WITHIN_10, .sums = SUMS_ADDING}, 45, QUESTION_ADDING, QUESTION_ADDING},
        {{.level = LEVEL_WITHIN_20, .sums = SUMS_TAKING}, 145, QUESTION_TAKING, QUESTION_TAKING},
        {{.level = LEVEL_TIMES_TABLES, .sums = SUMS_DIVIDING},
         132,
         QUESTION_DIVIDING,
         QUESTION_DIVIDING},
        {{.level = LEVEL_TIMES_TABLES, .sums = SUMS_TIMES_AND_DIVIDING, .tables = 1U << 7},
         24,
         QUESTION_TIMES,
         QUESTION_DIVIDING},
        {{.level = LEVEL_WITHIN_10, .sums = SUMS_DIVIDING}, 90, QUESTION_ADDING, QUESTION_TAKING},
        {{.level = LEVEL_COUNTING, .sums = SUMS_ADDING}, 10, QUESTION_COUNTING, QUESTION_COUNTING},
    };
    snl_generator chance = {1};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        size_t count;
        question_key *keys = built_in_list(&CASES[i].sitter, &count);
        assert_int_equal(count, CASES[i].count);
        assert_true(keys[0].kind == CASES[i].first && keys[count - 1].kind == CASES[i].last);
        for (size_t j = 0; j < count; j++) {
            check_wrong_answers(keys[j], &chance, &(int){0}, &(int){0});
            assert_true(keys[j].kind != QUESTION_DIVIDING ||
                        built_in_answer(keys[j]) * keys[j].second == keys[j].first);
        }
        free(keys);
    }
    assert_string_equal(built_in_text((question_key){QUESTION_DIVIDING, 144, 12}).text, "144 ÷ 12");
    assert_false(built_in_has((question_key){QUESTION_DIVIDING, 7, 2}));
    assert_false(built_in_has((question_key){QUESTION_DIVIDING, 7, 0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_keeps_to_its_range_with_slips_on_both_sides),
        cmocka_unit_test(one_operation_can_be_practised),
        cmocka_unit_test(only_the_chosen_tables_are_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
