// snl questions and --questions.
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#include "phrase.h"

#include <cJSON.h>

static void every_sample_gives_its_expected_result(void **state) {
    (void)state;
    char *text = testing_read_file(TEST_DATA "/questions/expected.json");
    cJSON *expected = cJSON_Parse(text);
    assert_int_equal(cJSON_GetArraySize(expected), 10);
    for (const cJSON *sample = expected->child; sample; sample = sample->next) {
        phrase path = phrase_of(TEST_DATA "/questions/%s", sample->string);
        terminal result = terminal_run("questions", "--json", path.text);
        cJSON *printed = cJSON_Parse(result.out);
        assert_string_equal(result.err, "");
        assert_true(cJSON_Compare(cJSON_GetObjectItem(printed, "questions"), sample, true));
        cJSON_Delete(printed);
        terminal_free(&result);
    }
    cJSON_Delete(expected);
    free(text);
}

static void a_board_holds_typed_questions(void **state) {
    (void)state;
    terminal_expect(terminal_run("questions", TEST_DATA "/format-2/lesson.board"), 0,
                    "1. 3 + _ = 5\n   Right: 2\n   Wrong: 8\n2. Finish: go,\n   went; #3\n   "
                    "Right: gone\n3. Name a fruit\n3 questions.");
    scratch_write("typed",
                  "[Questions]\nQ: Ladder 5 to 19\nA: up\nWhy?\n7 × 5\t35\n[snakes]\n9 = 2\n");
    terminal_expect(terminal_run("questions", "typed"), 0,
                    "1. Ladder 5 to 19\n   Right: up\n2. Why?\n3. 7 × 5\n   Right: 35");
    scratch_write("unsure", "[questions]\n\n3 + _ = 5\n");
    terminal_expect(terminal_run("check", "unsure"), 1,
                    "unsure:3: \"3 + _ = 5\" could be a question");
    terminal_expect(terminal_run("questions", "classic", "--json"), 0, "{\"questions\":[]}");
    terminal_expect(terminal_run("questions"), 2, "give a question list");
    terminal_expect(terminal_run("questions", "absent"), 1, "absent");
}

static void a_list_makes_jumps_ask_unless_told_otherwise(void **state) {
    (void)state;
    scratch_write("sums", "7 × 5\t35\n");
    scratch_write("board", "[ladders]\n4 = 14\n");
    terminal_expect(terminal_run("play", "board", "--questions", "sums", "--throws", "3", "--start",
                                 "one", "--answers", "n", "--json"),
                    0, "\"answer\":false");
    terminal_expect(terminal_run("play", "board", "--questions", "sums", "--ask", "off", "--throws",
                                 "3", "--start", "one", "--answers", "n", "--json"),
                    0, "\"to\":14");
    terminal_expect(terminal_run("play", "--questions", "board"), 1, "no questions");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_sample_gives_its_expected_result),
        scratch_test(a_board_holds_typed_questions),
        scratch_test(a_list_makes_jumps_ask_unless_told_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
