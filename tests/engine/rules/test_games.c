// The recorded games of tests/data, throw by throw.
#include "cases.h"
#include "testing.h"

static void assert_list(const cJSON *line, const char *key, const int *actual, int count,
                        int offset) {
    const cJSON *list = cJSON_GetObjectItem(line, key);
    assert_int_equal(cJSON_GetArraySize(list), count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(cJSON_GetArrayItem(list, i)->valueint, actual[i] + offset);
    }
}

static snl_answer answer_in(const cJSON *flag) {
    return cJSON_IsTrue(flag) ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG;
}

static void assert_report(const cJSON *line, const snl_board *board, const snl_report *report) {
    assert_int_equal(cases_int(line, "player"), report->player + 1);
    assert_list(line, "dice", report->dice.faces, report->dice.count, 0);
    assert_int_equal(cases_int(line, "steps"), report->steps);
    assert_int_equal(cases_int(line, "from"), report->from);
    assert_int_equal(cases_int(line, "landed"), report->landed);
    assert_int_equal(cases_int(line, "to"), report->to);
    assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(line, "again")), report->again);

    const cJSON *answer = cJSON_GetObjectItem(line, "answer");
    assert_int_equal(report->answer, answer ? answer_in(answer) : SNL_ANSWER_NONE);
    const char *special = cJSON_GetStringValue(cJSON_GetObjectItem(line, "special"));
    assert_int_equal(report->special, cases_special(0, special ? special : "").kind);

    int list[8] = {0};
    for (int i = 0; i < report->jumps; i++) {
        list[i] = snl_board_jump_from(board, i ? list[i - 1] : report->landed);
    }
    assert_list(line, "jumps", list, report->jumps, 0);
    int bumped = 0;
    for (int player = 0; player < SNL_MAX_PLAYERS; player++) {
        if (report->bumped[player]) {
            list[bumped++] = player;
        }
    }
    assert_list(line, "bumped", list, bumped, 1);
}

static void play_case(const cJSON *entry) {
    snl_board *board = cases_board(entry);
    snl_rules rules = cases_rules(entry);
    snl_game game;
    require(snl_game_start(&game, board, &rules, cases_int(entry, "players"), NULL));

    int faces[32];
    snl_script script = {.faces = faces};
    const cJSON *face = NULL;
    cJSON_ArrayForEach(face, cJSON_GetObjectItem(entry, "throws")) {
        faces[script.count++] = face->valueint;
    }
    const cJSON *line = cJSON_GetObjectItem(entry, "lines")->child;
    const cJSON *answers = cJSON_GetObjectItem(entry, "answers");
    const cJSON *answer = answers ? answers->child : NULL;
    for (snl_dice dice; snl_game_roll(&game, snl_script_die(&script), &dice); line = line->next) {
        snl_report report;
        snl_command command = {.dice = dice};
        if (snl_game_asks(&game, dice, 0)) {
            if (!answer) {
                break;
            }
            command.answer = answer_in(answer);
            answer = answer->next;
        }
        require(line->next && snl_game_apply(&game, command, &report));
        assert_report(line, board, &report);
    }
    assert_null(line->next);
    assert_int_equal(cJSON_IsTrue(cJSON_GetObjectItem(line, "over")), game.over);
    assert_int_equal(cases_int(line, "turn"), game.turn + 1);
    assert_list(line, "squares", game.squares, game.players, 0);
    assert_list(line, "ranking", game.ranking, game.ranked, 1);
    snl_board_destroy(board);
}

static void play_cases(const char *path) {
    cJSON *cases = cases_load(path);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cases) {
        print_message("%s\n", cJSON_GetStringValue(cJSON_GetObjectItem(entry, "name")));
        play_case(entry);
    }
    cJSON_Delete(cases);
}

static void recorded_games_play_as_recorded(void **state) {
    (void)state;
    play_cases(TEST_DATA "/games.json");
    play_cases(TEST_DATA "/special-games.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(recorded_games_play_as_recorded)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
