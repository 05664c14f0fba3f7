// snl questions and --questions.
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#include "phrase.h"

#include <cJSON.h>

// Only those of the group "read" must be read. The others may be refused, but never misread.
static int check_samples(const char *folder) {
    char *text = testing_read_file(phrase_of(TEST_DATA "/%s/expected.json", folder).text);
    cJSON *groups = cJSON_Parse(text);
    int count = 0;
    for (const cJSON *group = groups->child; group; group = group->next) {
        for (const cJSON *sample = group->child; sample; sample = sample->next, count++) {
            const char *name = sample->string ? sample->string : sample->valuestring;
            phrase path = phrase_of(TEST_DATA "/%s/%s", folder, name);
            terminal result = terminal_run("questions", "--json", path.text, "--language",
                                           strstr(name, "russian") ? "ru" : "en");
            cJSON *printed = cJSON_Parse(result.out);
            bool refused = result.status == 1 && strcmp(group->string, "read") != 0;
            if (!refused &&
                !cJSON_Compare(cJSON_GetObjectItem(printed, "questions"), sample, true)) {
                fail_msg("%s gave %s%s", name, result.out, result.err);
            }
            cJSON_Delete(printed);
            terminal_free(&result);
        }
    }
    cJSON_Delete(groups);
    free(text);
    return count;
}

static void every_sample_gives_its_expected_result(void **state) {
    (void)state;
    assert_int_equal(check_samples("questions"), 10);
    assert_int_equal(check_samples("lists"), 40);
    assert_int_equal(check_samples("teachers"), 20);
}

static void extras_stand_apart_and_read_back(void **state) {
    (void)state;
    scratch_write("gift", "Up? {=x ~y}\n\nOn? {=z}\n");
    terminal first = terminal_run("questions", "gift", "--json");
    assert_contains(first.out, "\"wrong\":[]}],\"extras\":{\"2\":{\"answered\":\"typed\"}}}");
    scratch_write("printed", first.out);
    terminal_expect(terminal_run("questions", "printed", "--json"), 0, first.out);
    terminal_free(&first);
    scratch_write("stray", "{\"questions\":[{\"question\":\"Up?\"}],\"extras\":{\"2\":{}}}");
    terminal_expect(terminal_run("questions", "stray"), 1, "damaged");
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
        scratch_test(extras_stand_apart_and_read_back),
        scratch_test(a_board_holds_typed_questions),
        scratch_test(a_list_makes_jumps_ask_unless_told_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
