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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_keeps_to_its_range_with_slips_on_both_sides),
        cmocka_unit_test(only_the_chosen_tables_are_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
