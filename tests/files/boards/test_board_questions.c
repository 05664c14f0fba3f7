// All that a question can have, in a board's file.
#include "testing.h"

#include "board_file.h"

static void every_part_of_a_question_is_read_and_written_again(void **state) {
    (void)state;
    problem why;
    board_design *design = board_file_read(TEST_DATA "/format-3/questions.board", &why);
    assert_non_null(design);
    const question *shaded = question_list_at(design->questions, 0);
    assert_contains(shaded->picture, "quarters");
    assert_true(question_is_typed(shaded));
    assert_string_equal(shaded->explanation, "Three of the 4 equal parts: 3/4.");
    question_choice first = question_choice_at(question_list_at(design->questions, 1), 0);
    assert_true(!first.right && !*first.text && first.picture);
    assert_true(question_list_at(design->questions, 2)->keeps_order);
    assert_string_equal(question_spelling_word(question_list_at(design->questions, 3)),
                        "necessary");

    buffer text = {0};
    board_file_write(design, &text);
    board_design *again = board_file_parse("", &text, &why);
    assert_non_null(again);
    assert_true(question_list_hash(again->questions) == question_list_hash(design->questions));
    design_destroy(again);
    design_destroy(design);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_question_is_read_and_written_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
