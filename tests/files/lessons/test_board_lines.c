// A board's questions, copied into a list without their heading.
#include "testing.h"

#include "question_source.h"

static void a_board_s_own_keys_are_not_taken_for_questions(void **state) {
    (void)state;
    buffer text = {0};
    buffer_add(&text, "question = 1 ÷ 2\nanswer = 0.5\nanswered = typed\nquestion = ox\n"
                      "answered = spelled\n");
    list_result read = {0};
    require(questions_parse(NULL, &text, &read, &(problem){0}));
    assert_int_equal(question_list_count(read.questions), 2);
    assert_int_equal(question_list_at(read.questions, 0)->manner, ANSWER_TYPED);
    assert_int_equal(question_list_at(read.questions, 1)->manner, ANSWER_SPELLED);
    list_result_free(&read);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_s_own_keys_are_not_taken_for_questions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
