// Throws, nudges, changes at the table, undo, saving and loading, all mixed.
#include "cases.h"
#include "mark_sheet.h"
#include "samples.h"
#include "save_file.h"
#include "testing.h"

static void assert_same_game(const snl_game *a, const snl_game *b) {
    assert_true(a->players == b->players && a->turn == b->turn && a->round == b->round);
    assert_true(a->over == b->over && a->last_round == b->last_round);
    for (int player = 0; player < a->players; player++) {
        assert_int_equal(a->squares[player], b->squares[player]);
        assert_int_equal(a->nudges[player], b->nudges[player]);
        assert_int_equal(a->left[player], b->left[player]);
        assert_int_equal(a->must_miss[player], b->must_miss[player]);
        assert_int_equal(snl_game_place(a, player), snl_game_place(b, player));
    }
}

// One part of a throw at a time, so that the rest can happen in the middle of one.
static void go_on(match *game, snl_generator *random) {
    snl_choice choices[SNL_MAX_CHOICES];
    switch (match_needs(game)) {
    case MATCH_NEEDS_DICE: require(match_give_dice(game, match_next_dice(game))); break;
    case MATCH_NEEDS_PICK:
        require(match_give_pick(game, cases_random(random, 0, match_choices(game, choices) - 1)));
        break;
    case MATCH_NEEDS_ANSWER:
        require(match_give_answer(game, (snl_answer)cases_random(random, 1, 2), (question_key){0}));
        break;
    case MATCH_IS_OVER: match_undo(game); break;
    }
}

static match *reloaded(match *game) {
    buffer text = {0};
    save_file_write(game, &text);
    problem why;
    match *loaded = save_file_parse("a.game", &text, &why);
    if (!loaded) {
        fail_msg("%s\n%s", text.bytes, problem_describe(&why).text);
    }
    samples_assert_same_match(loaded, game);
    assert_same_game(match_game(loaded), match_game(game));
    assert_int_equal(match_can_redo(loaded), match_can_redo(game));
    assert_int_equal(match_needs(loaded) == MATCH_NEEDS_ANSWER,
                     match_needs(game) == MATCH_NEEDS_ANSWER);
    buffer_free(&text);
    match_destroy(game);
    return loaded;
}

static void check_marks(const match *game) {
    marked_games copy = marked_games_of(marks_copy_game(game, match_design(game)));
    assert_same_game(match_game(copy.all[0]), match_game(game));
    mark_sheet sheet = mark_sheet_of(&copy);
    size_t count;
    free(marks_of(game, &count));
    assert_int_equal(sheet.cell_count, count);
    mark_sheet_free(&sheet);
    marked_games_free(&copy);
}

static void check_replay(const match *game) {
    check_marks(game);
    match *replay = match_copy_rewound(game);
    match_seek(replay, match_throws_with_undone(replay));
    assert_same_game(match_game(replay), match_game(game));
    samples_assert_same_seats(match_lineup(replay), match_lineup(game), match_lineup(game)->count);
    played_throw at = {.after = match_game_after(game, 0)};
    while (match_next_move(game, &at)) {
    }
    assert_same_game(&at.after, match_game(game));
    match_destroy(replay);
}

static match *do_something(match *game, snl_generator *random, int *changes) {
    int player = cases_random(random, 0, match_lineup(game)->count - 1);
    seat somebody = seat_of_color((player_color)cases_random(random, 0, PLAYER_COLOR_COUNT - 1));
    samples_awkward_text(random, somebody.name, SEAT_NAME_LETTERS);
    int what = cases_random(random, 0, 23);
    snl_change change = {(snl_change_kind)what, player, cases_random(random, 0, 12)};
    if (what == SNL_CHANGE_JOIN) {
        changes[what] += match_join(game, &somebody);
    } else if (what <= SNL_CHANGE_PLAY_ON) {
        changes[what] += match_change(game, change);
    } else if (what == 5) {
        somebody.color = match_lineup(game)->seats[player].color;
        match_edit_seat(game, player, &somebody);
    } else if (what == 6 || what == 7) {
        (what == 6 ? match_undo : match_redo)(game);
    } else if (what == 8) {
        return reloaded(game);
    } else {
        go_on(game, random);
    }
    return game;
}

static void the_replay_is_always_the_game(void **state) {
    (void)state;
    snl_generator random = {26};
    int changes[SNL_CHANGE_PLAY_ON + 1] = {0};
    for (int round = 0; round < 80; round++) {
        board_design *design = design_create("Any", cases_random_special_board(&random, 30));
        design->rules = cases_random_lesson_rules(&random);
        design->rules.nudges = cases_random(&random, 0, SNL_MAX_NUDGES);
        lineup players = lineup_of_people(cases_random(&random, 1, 4));
        match_die die = {.seed = snl_generator_next(&random)};
        match *game = match_create(design, &players, &die, &(problem){0});
        design_destroy(design);
        if (!game) {
            continue;
        }
        match_set_occasion(game, &(match_occasion){.last_round = round % 3 ? 0 : 4});
        for (int step = 0; step < 120; step++) {
            game = do_something(game, &random, changes);
            check_replay(game);
        }
        match_destroy(reloaded(game));
    }
    for (int kind = 0; kind <= SNL_CHANGE_PLAY_ON; kind++) {
        assert_true(changes[kind] > 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_replay_is_always_the_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
