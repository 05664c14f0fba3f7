#include "alloc.h"
#include "cases.h"
#include "samples.h"
#include "save_file.h"
#include "scratch.h"
#include "testing.h"

#define SAMPLE TEST_DATA "/format-1/sample.game"

// NULL when the board and rules that came up cannot be played.
static match *random_match(snl_generator *random) {
    board_design *design = design_create("", cases_random_board(random, 60));
    design->rules = cases_random_rules(random);
    samples_awkward_text(random, design->name, DESIGN_TEXT_LETTERS);
    lineup players = lineup_of_people(cases_random(random, 1, SNL_MAX_PLAYERS));
    players = lineup_rotated(&players);
    for (int i = 0; i < players.count; i++) {
        samples_awkward_text(random, players.seats[i].name, SEAT_NAME_LETTERS);
        players.seats[i].computer = cases_random(random, 0, 1);
        players.seats[i].counting = cases_random(random, 0, 1);
        players.seats[i].character = cases_random(random, 0, CHARACTER_COUNT - 1);
    }
    const int script[] = {2, 1, 1, 2, 2, 1, 2};
    match_die die = {snl_generator_next(random), script, (size_t)cases_random(random, 0, 7),
                     cases_random(random, 0, 1)};
    problem why;
    match *game = match_create(design, &players, &die, &why);
    design_destroy(design);
    return game;
}

static void random_step(snl_generator *random, match *game) {
    snl_report report;
    snl_dice dice = match_next_dice(game);
    if (match_wants_real_dice(game)) {
        snl_game_roll(match_game(game), snl_generator_die(random), &dice);
    }
    if (cases_random(random, 0, 7) == 0) {
        match_undo(game);
    } else {
        match_play(game, (throw_command){.dice = dice, .pick = cases_random(random, 0, 1)},
                   &report);
    }
}

static void any_game_comes_back_exactly(void **state) {
    (void)state;
    snl_generator random = {2};
    int with_redo = 0;
    for (int round = 0; round < 400; round++) {
        match *game = random_match(&random);
        if (!game) {
            continue;
        }
        for (int steps = cases_random(&random, 0, 100); steps > 0; steps--) {
            random_step(&random, game);
        }
        buffer text = {0};
        save_file_write(game, &text);
        problem why;
        match *again = save_file_parse("x.game", &text, &why);
        samples_assert_same_match(again, game);
        with_redo += match_can_redo(again);
        match_destroy(again);
        match_destroy(game);
        buffer_free(&text);
    }
    assert_true(with_redo > 10);
}

static void a_save_cut_short_anywhere_is_refused(void **state) {
    (void)state;
    char *text = testing_read_file(SAMPLE);
    for (size_t length = 0; length < strlen(text) - 1; length++) {
        buffer start = {0};
        buffer_add_bytes(&start, text, length);
        problem why;
        assert_null(save_file_parse("x.game", &start, &why));
        buffer_free(&start);
    }
    free(text);
}

static buffer altered(const char *old, const char *new) {
    char *text = testing_read_file(SAMPLE);
    const char *at = strstr(text, old);
    require(at);
    buffer result = {0};
    buffer_printf(&result, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    free(text);
    return result;
}

static void a_save_that_does_not_hold_together_is_refused(void **state) {
    (void)state;
    static const char *const changes[][3] = {
        {"5 = 4 4 -> 5", "5 = 3 3 -> 5", "throw 5"},
        {"5 = 4 4 -> 5", "5 = 4 4 -> 29", "throw 5"},
        {"5 = 4 4 -> 5\n", "", "throw 5"},
        {"1 = 2 4 pick 2", "1 = 2 4 pick 4", "throw 1"},
        {"1 = 2 4 pick 2", "1 = 2 4", "throw 1"},
        {"12 = 4 2 pick 2 -> 7\n", "", "\"throws\""},
        {"3 = 11\n", "", "throw 1"},
        {"seed = 18", "seed = 17", "throw 2"},
        {"script = 2,4,1", "script = 2,4,9", "1 to 4"},
        {"players = 3", "players = 2", "throw"},
        {"piece = blue", "piece = green", "both have"},
        {"undone = 2", "undone = 1", "die state"},
        {"undone = 2", "undone = 13", "0 to 12"},
        {"die state = 2", "die state = 3", "die state"},
        {"format = 1", "format = 3\nweather = fine", "newer version"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        buffer text = altered(changes[i][0], changes[i][1]);
        problem why;
        assert_null(save_file_parse("x.game", &text, &why));
        assert_contains(why.reason, changes[i][2]);
        assert_true(why.line > 0);
        buffer_free(&text);
    }
}

static void a_save_is_known_by_its_content(void **state) {
    (void)state;
    assert_int_equal(save_file_kind(SAMPLE), SAVE_KIND_KNOWN);
    scratch_write("a.board", "[game]\nformat = 1\nbroken");
    assert_int_equal(save_file_kind("a.board"), SAVE_KIND_KNOWN);
    scratch_write("a.board", SAVE_FILE_FIRST_LINE "\n[ga");
    assert_int_equal(save_file_kind("a.board"), SAVE_KIND_KNOWN);
    scratch_write("a.board", "[game]\nweather = fine\nformat = 9");
    assert_int_equal(save_file_kind("a.board"), SAVE_KIND_NEWER);
    scratch_write("a.game", "Game\n[board]\nname = [game]");
    assert_int_equal(save_file_kind("a.game"), SAVE_KIND_NONE);
    assert_int_equal(save_file_kind("missing.game"), SAVE_KIND_NONE);
    problem why;
    assert_null(save_file_read("a.game", &why));
    assert_contains(why.reason, "not a saved game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_comes_back_exactly),
        cmocka_unit_test(a_save_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_save_that_does_not_hold_together_is_refused),
        scratch_test(a_save_is_known_by_its_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
