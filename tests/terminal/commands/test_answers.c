// The rules `ask` and `right`, and --answers, end to end.
#include "buffer.h"
#include "cases.h"
#include "phrase.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#include <math.h>
#include <string.h>

static void write_board(const cJSON *entry) {
    buffer board = {0};
    const cJSON *item = NULL;
    buffer_printf(&board, "[board]\nsquares = %d\ngoal = %d\n[jumps]\n",
                  cases_int(entry, "squares"), cases_int(entry, "goal"));
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "jumps")) {
        buffer_printf(&board, "%d = %d\n", item->child->valueint, item->child->next->valueint);
    }
    const char *const sections[] = {"specials", "rules"};
    for (int i = 0; i < 2; i++) {
        buffer_printf(&board, "[%s]\n", sections[i]);
        cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, sections[i])) {
            buffer_printf(&board, "%s = %s\n", item->string,
                          cJSON_IsString(item) ? item->valuestring
                                               : phrase_of("%d", item->valueint).text);
        }
    }
    scratch_write("case.board", board.bytes);
    buffer_free(&board);
}

static void for_each_that_asks(const char *path,
                               void (*check)(const cJSON *entry, const char *players)) {
    cJSON *cases = cases_load(path);
    const cJSON *entry = NULL;
    int checked = 0;
    cJSON_ArrayForEach(entry, cases) {
        if (cases_rules(entry).ask != SNL_ASK_OFF) {
            write_board(entry);
            check(entry, phrase_of("%d", cases_int(entry, "players")).text);
            checked++;
        }
    }
    assert_true(checked > 3);
    cJSON_Delete(cases);
}

static buffer option_from(const cJSON *entry, const char *name) {
    buffer option = {0};
    buffer_printf(&option, "--%s=", name);
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, name)) {
        buffer_add(&option, cJSON_IsNumber(item) ? phrase_of("%d", item->valueint).text
                            : cJSON_IsTrue(item) ? "y"
                                                 : "n");
        buffer_add(&option, item->next ? "," : "");
    }
    return option;
}

static void check_game(const cJSON *entry, const char *players) {
    buffer throws = option_from(entry, "throws");
    buffer answers = option_from(entry, "answers");
    buffer expected = {0};
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "lines")) {
        char *text = cJSON_PrintUnformatted(item);
        buffer_printf(&expected, "%s\n", text);
        cJSON_free(text);
    }
    terminal result = terminal_run("play", "case.board", "--json", "--players", players,
                                   throws.bytes, answers.bytes);
    assert_string_equal(result.out, buffer_text(&expected));
    terminal_expect(result, 0, "");
    buffer_free(&throws);
    buffer_free(&answers);
    buffer_free(&expected);
}

static void the_recorded_games(void **state) {
    (void)state;
    for_each_that_asks(TEST_DATA "/special-games.json", check_game);
}

static void assert_close(const cJSON *found, const cJSON *expected) {
    require(found);
    assert_true(fabs(found->valuedouble - expected->valuedouble) <= 1e-9 * expected->valuedouble);
}

static void check_odds(const cJSON *entry, const char *players) {
    terminal result = terminal_run("analyze", "case.board", "--json", "--players", players);
    cJSON *odds = cJSON_Parse(result.out);
    const cJSON *figure = NULL;
    cJSON_ArrayForEach(figure, cJSON_GetObjectItem(entry, "odds")) {
        const cJSON *found = cJSON_GetObjectItem(odds, figure->string);
        assert_close(found, figure);
        for (int i = 0; i < cJSON_GetArraySize(figure); i++) {
            assert_close(cJSON_GetArrayItem(found, i), cJSON_GetArrayItem(figure, i));
        }
    }
    cJSON_Delete(odds);
    terminal_expect(result, 0, "\"exact\"");
}

static void the_recorded_odds(void **state) {
    (void)state;
    for_each_that_asks(TEST_DATA "/special-odds.json", check_odds);
}

static void play_stops_when_the_answers_run_out(void **state) {
    (void)state;
    terminal result =
        terminal_run("play", "--json", "--ask", "jumps", "--throws", "4,4,2", "--answers", "N");
    assert_string_equal(result.out,
                        "{\"player\":1,\"dice\":[4],\"steps\":4,\"from\":0,\"landed\":4,\"jumps\":["
                        "],\"to\":4,\"bumped\":[],\"again\":false,\"answer\":false}\n"
                        "{\"over\":false,\"turn\":2,\"squares\":[4,0],\"ranking\":[]}\n");
    terminal_free(&result);
    terminal_expect(terminal_run("play", "--ask=jumps", "--throws=4", "--answers=yes"), 0,
                    "On to 4\n    Right answer\n    Up the ladder to 14");
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

static void unscripted_answers_are_right_by_the_seed_and_the_rule(void **state) {
    (void)state;
    scratch_write("long.board", "[board]\nsquares = 2000\n[rules]\nask = every\nright = 30%\n");
    terminal first = terminal_run("play", "long.board", "--json", "--seed", "3");
    double share =
        (double)count_of(first.out, "\"answer\":true") / count_of(first.out, "\"answer\"");
    assert_true(fabs(share - 0.3) < 0.03);
    terminal_expect(terminal_run("play", "long.board", "--json", "--seed", "3"), 0, first.out);
    terminal_free(&first);
}

static void wrong_values_are_wrong_usage(void **state) {
    (void)state;
    terminal_expect(terminal_run("play", "--answers", "y,maybe"), 2, "\"maybe\"");
    terminal_expect(terminal_run("play", "--answers", "y,,n"), 2, "y or n");
    terminal_expect(terminal_run("play", "--right", "100"), 2, "99");
    terminal_expect(terminal_run("play", "--right", "0"), 2, "99");
    terminal_expect(terminal_run("play", "--ask", "often"), 2, "every");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_recorded_games),
        scratch_test(the_recorded_odds),
        scratch_test(play_stops_when_the_answers_run_out),
        scratch_test(unscripted_answers_are_right_by_the_seed_and_the_rule),
        scratch_test(wrong_values_are_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
