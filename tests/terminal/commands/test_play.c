// snl play and snl replay, end to end.
#include "board_file.h"
#include "board_shelf.h"
#include "cases.h"
#include "save_file.h"
#include "scratch.h"
#include "terminal.h"
#include "testing.h"

static void add_json(buffer *out, const cJSON *value) {
    char *text = cJSON_PrintUnformatted(value);
    buffer_printf(out, "%s\n", text);
    cJSON_free(text);
}

static void play_case(const cJSON *entry) {
    buffer board = {0};
    buffer throws = {0};
    buffer expected = {0};
    const cJSON *item = NULL;
    buffer_printf(&board, "[board]\nsquares = %d\n[jumps]\n", cases_int(entry, "squares"));
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "jumps")) {
        buffer_printf(&board, "%d = %d\n", item->child->valueint, item->child->next->valueint);
    }
    scratch_write("case.board", board.bytes);
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "throws")) {
        buffer_printf(&throws, "%s%d", throws.length ? "," : "", item->valueint);
    }
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "lines")) {
        add_json(&expected, item);
    }
    phrase players = phrase_of("%d", cases_int(entry, "players"));
    const char *arguments[8 + RULE_COUNT] = {
        "play",     "case.board",        "--json", "--players", players.text,
        "--throws", buffer_text(&throws)};
    phrase rules[RULE_COUNT];
    int count = 0;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(entry, "rules")) {
        rules[count] = cJSON_IsString(item) ? phrase_of("--%s=%s", item->string, item->valuestring)
                                            : phrase_of("--%s=%d", item->string, item->valueint);
        arguments[7 + count] = rules[count].text;
        count++;
    }
    terminal result = terminal_run_with((terminal_setup){0}, arguments);
    assert_string_equal(result.out, buffer_text(&expected));
    terminal_expect(result, 0, "");
    buffer_free(&board);
    buffer_free(&throws);
    buffer_free(&expected);
}

static void the_recorded_games(void **state) {
    (void)state;
    cJSON *cases = cases_load(TEST_DATA "/games.json");
    assert_true(cJSON_GetArraySize(cases) > 10);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cases) {
        play_case(entry);
    }
    cJSON_Delete(cases);
}

static void a_game_is_told_in_words(void **state) {
    (void)state;
    scratch_write("Tiny.txt", "[board]\nsquares = 12\n[jumps]\n3 = 9\n5 = 2\n[labels]\n3 = Kind");
    terminal_expect(
        terminal_run("play", "Tiny.txt", "--players", "Ann, computer", "--throws", "3,5,6,1,3"), 0,
        "Ann threw 3\n    On to 3\n    Up the ladder to 9\n    Square 3 says: Kind\n"
        "Blue threw 5\n    On to 5\n    Down the snake to 2\n"
        "Ann threw 6\n    The last square needs an exact throw of 3\n");
    terminal_expect(terminal_run("play", "Tiny.txt", "--throws", "3,1,3"), 0,
                    "Red finishes first and wins");
}

static void a_flag_overrides_the_boards_rule(void **state) {
    (void)state;
    scratch_write("b", "[rules]\nstart = one\nsides = 8");
    terminal_expect(terminal_run("play", "b", "--json", "--throws", "8"), 0, "\"squares\":[9,1]");
    terminal_expect(terminal_run("play", "--start", "OFF", "b", "--json", "--throws", "8"), 0,
                    "\"squares\":[8,0]");
}

static void only_a_seed_repeats_a_game(void **state) {
    (void)state;
    terminal seeded = terminal_run("play", "--seed", "18446744073709551615");
    terminal_expect(terminal_run("play", "--seed=18446744073709551615"), 0, seeded.out);
    terminal_expect(seeded, 0, "The game is over");
    terminal first = terminal_run("play");
    terminal second = terminal_run("play");
    assert_string_not_equal(first.out, second.out);
    terminal_free(&first);
    terminal_free(&second);
}

static void a_replay_is_what_play_printed(void **state) {
    (void)state;
    problem why;
    board_design *design = board_shelf_open(NULL, &why);
    lineup players = lineup_of_people(3);
    match *game = match_create(design, &players, &(match_die){.seed = 7}, &why);
    for (snl_report report; !match_game(game)->over;) {
        match_play(game, (throw_command){.dice = match_next_dice(game), .pick = 0}, &report);
    }
    buffer text = {0};
    save_file_write(game, &text);
    scratch_write("a.game", text.bytes);
    const char *const endings[] = {"--json", "--"};
    for (int i = 0; i < 2; i++) {
        terminal played = terminal_run("play", "--seed", "7", "--players", "3", endings[i]);
        terminal replayed = terminal_run("replay", "a.game", endings[i]);
        assert_string_equal(replayed.out, played.out);
        terminal_expect(replayed, 0, i ? "1st" : "\"over\":true");
        terminal_free(&played);
    }
    scratch_write_bytes("a.game", text.bytes, text.length / 2);
    terminal_expect(terminal_run("replay", "a.game"), 1, "cut short");
    buffer_free(&text);
    match_destroy(game);
    design_destroy(design);
}

static void undone_throws_are_not_replayed(void **state) {
    (void)state;
    terminal_expect(terminal_run("replay", "--json", (TEST_DATA "/format-1/sample.game")), 0,
                    "\"to\":16,\"bumped\":[],\"again\":false}\n{\"over\":false,\"turn\":1,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_recorded_games),
        scratch_test(a_game_is_told_in_words),
        scratch_test(a_flag_overrides_the_boards_rule),
        scratch_test(only_a_seed_repeats_a_game),
        scratch_test(a_replay_is_what_play_printed),
        scratch_test(undone_throws_are_not_replayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
