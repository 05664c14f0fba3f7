#include "alloc.h"
#include "cases.h"
#include "samples.h"
#include "save_file.h"
#include "scratch.h"
#include "testing.h"

#define SAMPLE TEST_DATA "/format-1/sample.game"
#define LOG_SAMPLE TEST_DATA "/format-3/log.game"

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
    int player = cases_random(random, 0, match_lineup(game)->count - 1);
    seat edited = match_seat_to_edit(game, player);
    switch (cases_random(random, 0, 15)) {
    case 0:
    case 1: match_undo(game); break;
    case 2: match_redo(game); break;
    case 3: match_play_on(game); break;
    case 4:
        samples_awkward_text(random, edited.name, SEAT_NAME_LETTERS);
        edited.real_die = cases_random(random, 0, 1);
        edited.computer = cases_random(random, 0, 1);
        edited.level = (question_level)cases_random(random, 0, LEVEL_COUNT - 1);
        match_edit_seat(game, player, &edited);
        break;
    default:
        match_play(game, (throw_command){.dice = dice, .pick = cases_random(random, 0, 1)},
                   &report);
    }
}

// Whatever happens next, the rows that were written stay as they are.
static void the_log_is_only_added_to(void **state) {
    (void)state;
    snl_generator random = {3};
    for (int round = 0; round < 40; round++) {
        match *game = random_match(&random);
        buffer before = {0};
        for (int steps = 0; game && steps < 150; steps++) {
            random_step(&random, game);
            buffer after = {0};
            save_file_write(game, &after);
            size_t kept =
                before.length ? (size_t)(strstr(before.bytes, "\n[end]") - before.bytes) : 0;
            assert_memory_equal(buffer_text(&before), after.bytes, kept);
            buffer_free(&before);
            before = after;
        }
        buffer_free(&before);
        match_destroy(game);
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
    static const char *const paths[] = {SAMPLE, LOG_SAMPLE};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char *text = testing_read_file(paths[i]);
        for (size_t length = 0; length < strlen(text) - 1; length++) {
            buffer start = {0};
            buffer_add_bytes(&start, text, length);
            assert_null(save_file_parse("x.game", &start, &(problem){0}));
            buffer_free(&start);
        }
        free(text);
    }
}

static void a_stored_log_has_every_kind_of_entry(void **state) {
    (void)state;
    match *game = save_file_read(LOG_SAMPLE, &(problem){0});
    require(game);
    assert_int_equal(match_entry_count(game), 8);
    assert_int_equal(match_throw_count(game), 4);
    assert_string_equal(match_thrower(game, 1)->name, "Bo");
    assert_string_equal(match_thrower(game, 3)->name, "Grandma");
    assert_int_equal(snl_game_place(match_game(game), 0), 1);
    assert_int_equal(match_game(game)->squares[1], 7);
    assert_false(match_game(game)->over);
    match_destroy(game);
}

static void a_released_save_is_written_again_as_the_same_game(void **state) {
    (void)state;
    static const char *const names[] = {"1/sample",   "2/careless",  "2/characters",
                                        "2/occasion", "2/questions", "2/seat-edits"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        problem why;
        match *old = save_file_read(phrase_of(TEST_DATA "/format-%s.game", names[i]).text, &why);
        require(old);
        buffer text = {0};
        save_file_write(old, &text);
        assert_contains(text.bytes, "format = 3");
        match *migrated = save_file_parse("x.game", &text, &why);
        samples_assert_same_match(migrated, old);
        assert_int_equal(match_needs(migrated), match_needs(old));
        match_destroy(migrated);
        match_destroy(old);
        buffer_free(&text);
    }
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
        {"5 = 4 4 -> 5", "5 = 3 3 -> 5", "row 5"},
        {"5 = 4 4 -> 5", "5 = 4 4 -> 29", "row 5"},
        {"5 = 4 4 -> 5\n", "", "row 5"},
        {"1 = 2 4 pick 2", "1 = 2 4 pick 4", "row 1"},
        {"1 = 2 4 pick 2", "1 = 2 4", "row 1"},
        {"12 = 4 2 pick 2 -> 7\n", "", "\"throws\""},
        {"3 = 11\n", "", "row 1"},
        {"seed = 18", "seed = 17", "row 2"},
        {"script = 2,4,1", "script = 2,4,9", "1 to 4"},
        {"players = 3", "players = 2", "row"},
        {"piece = blue", "piece = green", "both have"},
        {"undone = 2", "undone = 1", "die state"},
        {"undone = 2", "undone = 13", "0 to 12"},
        {"die state = 2", "die state = 3", "die state"},
        {"format = 1", "format = 4\nweather = fine", "newer version"},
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
        cmocka_unit_test(the_log_is_only_added_to),
        cmocka_unit_test(a_stored_log_has_every_kind_of_entry),
        cmocka_unit_test(a_released_save_is_written_again_as_the_same_game),
        cmocka_unit_test(a_save_cut_short_anywhere_is_refused),
        cmocka_unit_test(a_save_that_does_not_hold_together_is_refused),
        scratch_test(a_save_is_known_by_its_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
