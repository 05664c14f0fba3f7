// The recorded games and odds of boards with specials and a goal, through the real snl.
#include "alloc.h"
#include "buffer.h"
#include "cases.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

#include <math.h>

static void write_pairs(buffer *out, const cJSON *pairs) {
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, pairs) {
        if (cJSON_IsString(item)) {
            buffer_printf(out, "%s = %s\n", item->string, item->valuestring);
        } else if (item->string) {
            buffer_printf(out, "%s = %d\n", item->string, item->valueint);
        } else {
            buffer_printf(out, "%d = %d\n", item->child->valueint, item->child->next->valueint);
        }
    }
}

// False for a row with questions, which is left to their tests.
static bool write_board(const cJSON *entry) {
    buffer board = {0};
    buffer_printf(&board, "[board]\nsquares = %d\n", cases_int(entry, "squares"));
    if (cJSON_HasObjectItem(entry, "goal")) {
        buffer_printf(&board, "goal = %d\n", cases_int(entry, "goal"));
    }
    const char *const sections[] = {"jumps", "specials", "rules"};
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        buffer_printf(&board, "[%s]\n", sections[i]);
        write_pairs(&board, cJSON_GetObjectItem(entry, sections[i]));
    }
    scratch_write("case.board", board.bytes);
    buffer_free(&board);
    return !cJSON_HasObjectItem(cJSON_GetObjectItem(entry, "rules"), "ask");
}

static void for_each_row(const char *path, int least, void (*check)(const cJSON *entry)) {
    cJSON *cases = cases_load(path);
    int checked = 0;
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cases) {
        if (write_board(entry)) {
            check(entry);
            checked++;
        }
    }
    assert_in_range(checked, least, cJSON_GetArraySize(cases));
    cJSON_Delete(cases);
}

static void check_game(const cJSON *entry) {
    buffer throws = {0};
    buffer expected = {0};
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "throws")) {
        buffer_printf(&throws, "%s%d", throws.length ? "," : "", item->valueint);
    }
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "lines")) {
        char *line = cJSON_PrintUnformatted(item);
        buffer_printf(&expected, "%s\n", line);
        cJSON_free(line);
    }
    phrase players = phrase_of("%d", cases_int(entry, "players"));
    terminal result = terminal_run("play", "case.board", "--json", "--players", players.text,
                                   "--throws", buffer_text(&throws));
    assert_string_equal(result.out, buffer_text(&expected));
    terminal_expect(result, 0, "");
    buffer_free(&throws);
    buffer_free(&expected);
}

static void the_recorded_games(void **state) {
    (void)state;
    for_each_row(TEST_DATA "/special-games.json", 10, check_game);
}

static void assert_same_figure(const cJSON *actual, const cJSON *expected) {
    require(actual && actual->type == expected->type);
    assert_near(actual->valuedouble, expected->valuedouble, 1e-9 * fabs(expected->valuedouble));
    for (int i = 0; i < cJSON_GetArraySize(expected); i++) {
        assert_same_figure(cJSON_GetArrayItem(actual, i), cJSON_GetArrayItem(expected, i));
    }
}

static void check_odds(const cJSON *entry) {
    phrase players = phrase_of("%d", cases_int(entry, "players"));
    terminal result = terminal_run("analyze", "case.board", "--json", "--players", players.text);
    cJSON *odds = cJSON_Parse(result.out);
    const cJSON *figure = NULL;
    cJSON_ArrayForEach(figure, cJSON_GetObjectItem(entry, "odds")) {
        assert_same_figure(cJSON_GetObjectItem(odds, figure->string), figure);
    }
    cJSON_Delete(odds);
    terminal_expect(result, 0, "exact");
}

static void the_recorded_odds(void **state) {
    (void)state;
    for_each_row(TEST_DATA "/special-odds.json", 5, check_odds);
}

static void check_lists_them_and_reads_its_own_json(void **state) {
    (void)state;
    const char *board = TEST_DATA "/format-2/specials.board";
    terminal listed = terminal_run("check", board, "--json");
    assert_contains(listed.out, "\"ladders\":[[3,11]],\"snakes\":[[20,12]]");
    assert_contains(listed.out,
                    "\"goal\":18,\"specials\":{\"2\":\"miss a turn\",\"4\":\"throw again\",\"5\":"
                    "\"forward 3\",\"9\":\"back 3\",\"14\":\"back to start\"}");
    scratch_write("again.json", listed.out);
    terminal_expect(terminal_run("check", "again.json", "--json"), 0, listed.out);
    terminal_free(&listed);
    terminal_expect(
        terminal_run("check", board), 0,
        "Ladders: 1. Snakes: 1. Labels: 1.\nSpecial squares: 5.\nThe goal is square 18.");
    terminal_expect(terminal_run("check", "--json"), 0, "\"labels\":{}}");
}

// A die of two sides rests on square 2 three times in four, at the cost of a turn each.
static void the_analysis_weighs_a_special_as_it_does_a_jump(void **state) {
    (void)state;
    scratch_write("b", "[board]\nsquares = 9\n[specials]\n2 = miss a turn\n[rules]\nsides = 2");
    terminal_expect(terminal_run("analyze", "b"), 0,
                    "2: Miss a turn          adds 0.8 turns; taken 0.75 times");
}

static void an_option_plays_on_until_everyone_is_home(void **state) {
    (void)state;
    scratch_write("b", "[board]\nsquares = 4");
    terminal_expect(
        terminal_run("play", "b", "--finish", "everyone", "--throws", "4,1,3", "--json"), 0,
        "\"squares\":[4,4],\"ranking\":[1,2]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_recorded_games),
        scratch_test(the_recorded_odds),
        scratch_test(check_lists_them_and_reads_its_own_json),
        scratch_test(the_analysis_weighs_a_special_as_it_does_a_jump),
        scratch_test(an_option_plays_on_until_everyone_is_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
