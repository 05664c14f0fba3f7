#include "cases.h"
#include "match.h"
#include "testing.h"

static match *begin(snl_rules rules, lineup players, match_die die) {
    board_design *design = design_create("Classic", snl_board_classic());
    design->rules = rules;
    problem why;
    match *made = match_create(design, &players, &die, &why);
    design_destroy(design);
    require(made);
    return made;
}

static snl_report throw_next(match *game, int pick) {
    snl_report report;
    require(
        match_play(game, (throw_command){.dice = match_next_dice(game), .pick = pick}, &report));
    return report;
}

static void throw_many(match *game, int count) {
    for (int i = 0; i < count; i++) {
        throw_next(game, 0);
    }
}

static void assert_same_game(const snl_game *a, const snl_game *b) {
    assert_memory_equal(a->squares, b->squares, sizeof a->squares);
    assert_true(a->turn == b->turn && a->round == b->round && a->turn_start == b->turn_start);
    assert_true(a->bonus_throws == b->bonus_throws && a->ranked == b->ranked && a->over == b->over);
}

static void undo_and_redo_go_by_whole_turns_to_a_persons(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.again = true;
    lineup players = lineup_of_people(2);
    players.seats[1].computer = true;
    // Turns: the person's 6 2, the computer's 6 6 1, the person's 3, the computer's 2.
    match *game = begin(rules, players, (match_die){0, (int[]){6, 2, 6, 6, 1, 3, 2}, 7, false});
    assert_false(match_can_undo(game) || match_can_redo(game));
    throw_many(game, 7);
    match_undo(game);
    assert_int_equal(match_throw_count(game), 5);
    match_undo(game);
    assert_int_equal(match_throw_count(game), 0);
    match_undo(game);
    match_redo(game);
    assert_int_equal(match_throw_count(game), 5);
    assert_int_equal(match_game(game)->squares[1], 13);
    match_redo(game);
    assert_int_equal(match_throw_count(game), 7);
    assert_false(match_can_redo(game));
    match_destroy(game);
}

static void a_computers_opening_turn_cannot_be_undone(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].computer = true;
    match *game = begin(snl_rules_default(), players, (match_die){.seed = 1});
    throw_many(game, 1);
    assert_false(match_can_undo(game));
    match_destroy(game);
}

static void the_same_throw_comes_again_after_an_undo(void **state) {
    (void)state;
    match *game = begin(snl_rules_default(), lineup_of_people(2), (match_die){.seed = 5});
    throw_many(game, 3);
    snl_report first = throw_next(game, 0);
    throw_many(game, 1);
    match_undo(game);
    match_undo(game);
    snl_report report;
    assert_false(match_play(
        game, (throw_command){.dice = (snl_dice){1, {first.steps % 6 + 1, 0}}, .pick = 0},
        &report));
    assert_int_equal(throw_next(game, 0).steps, first.steps);
    assert_true(match_can_redo(game));
    match_destroy(game);
}

static void another_pick_forgets_the_undone_throws(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_PICK;
    match *game = begin(rules, lineup_of_people(2), (match_die){0, (int[]){2, 5}, 2, false});
    throw_many(game, 3);
    match_seek(game, 0);
    assert_int_equal(throw_next(game, 1).to, 5);
    assert_int_equal(match_throws_with_undone(game), 1);
    match_destroy(game);
}

static match *begin_picking(match_die die) {
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_PICK;
    return begin(rules, lineup_of_people(2), die);
}

static void a_throw_is_held_until_its_pick_and_logged_whole(void **state) {
    (void)state;
    match *game = begin_picking((match_die){0, (int[]){3, 3, 4, 2}, 4, false});
    assert_false(match_give_pick(game, 0));
    assert_true(match_give_dice(game, match_next_dice(game)));
    assert_int_equal(match_command(game, 0).pick, MATCH_NO_PICK);

    assert_false(match_give_dice(game, (snl_dice){2, {4, 1}}));
    assert_true(match_give_dice(game, match_next_dice(game)));
    assert_int_equal(match_needs(game), MATCH_NEEDS_PICK);
    assert_int_equal(match_preview(game, 0).to, 14);
    assert_false(match_give_dice(game, match_next_dice(game)));
    assert_false(match_give_pick(game, 2));
    assert_int_equal(match_throw_count(game), 1);
    assert_true(match_give_pick(game, 1));
    assert_int_equal(match_command(game, 1).pick, 1);
    assert_int_equal(match_last_report(game)->to, 2);
    match_destroy(game);
}

static void an_undo_lets_a_held_throw_go(void **state) {
    (void)state;
    match *game = begin_picking((match_die){.real = true});
    assert_false(match_give_dice(game, (snl_dice){2, {7, 1}}));
    assert_true(match_give_dice(game, (snl_dice){2, {3, 3}}));
    assert_true(match_give_dice(game, (snl_dice){2, {3, 5}}));
    match_undo(game);
    assert_int_equal(match_needs(game), MATCH_NEEDS_DICE);
    assert_false(match_give_pick(game, 0));
    match_destroy(game);
}

static void a_match_with_no_log_plays_alike_and_does_not_grow(void **state) {
    (void)state;
    match *logged = begin_picking((match_die){.seed = 3});
    match *unlogged = begin_picking((match_die){.seed = 3});
    match_keep_no_log(unlogged);
    while (match_needs(logged) != MATCH_IS_OVER) {
        assert_int_equal(throw_next(unlogged, 1).to, throw_next(logged, 1).to);
        assert_int_equal(match_throws_with_undone(unlogged), 1);
    }
    assert_same_game(match_game(unlogged), match_game(logged));
    match_destroy(logged);
    match_destroy(unlogged);
}

static void the_generator_takes_over_when_the_script_is_short(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_TWO;
    match *game = begin(rules, lineup_of_people(2), (match_die){1, (int[]){1, 2, 6}, 3, false});
    assert_int_equal(throw_next(game, 0).steps, 3);
    assert_int_equal(match_generator_state(game), 1);
    assert_int_equal(throw_next(game, 0).steps, 4 + 5);
    match_destroy(game);
}

static void people_throw_real_dice_and_computers_do_not(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[1].computer = true;
    match *game = begin(snl_rules_default(), players, (match_die){.seed = 1, .real = true});
    snl_report report;
    assert_true(match_wants_real_dice(game));
    assert_false(
        match_play(game, (throw_command){.dice = (snl_dice){1, {7, 0}}, .pick = 0}, &report));
    assert_true(
        match_play(game, (throw_command){.dice = (snl_dice){1, {2, 0}}, .pick = 0}, &report));
    assert_false(match_wants_real_dice(game));
    assert_false(
        match_play(game, (throw_command){.dice = (snl_dice){1, {2, 0}}, .pick = 0}, &report));
    assert_int_equal(throw_next(game, 0).steps, 4);
    match_undo(game);
    assert_true(
        match_play(game, (throw_command){.dice = (snl_dice){1, {3, 0}}, .pick = 0}, &report));
    assert_false(match_can_redo(game));
    assert_int_equal(throw_next(game, 0).steps, 4);
    match_destroy(game);
}

// Goes back now and then to play on with other picks, and so across the moments that a match keeps.
static void seeking_finds_the_game_as_it_was(void **state) {
    (void)state;
    enum { STEPS = 400 };
    static snl_game history[STEPS + 1];
    snl_generator random = {8};
    for (uint64_t seed = 0; seed < 60; seed++) {
        snl_rules rules = cases_random_rules(&random);
        match *game = begin(rules, lineup_of_people(6), (match_die){.seed = seed});
        history[0] = *match_game(game);
        for (int step = 0; step < STEPS; step++) {
            if (match_game(game)->over || cases_random(&random, 0, 99) == 0) {
                match_seek(game,
                           (size_t)cases_random(&random, 0, (int)match_throws_with_undone(game)));
                assert_same_game(match_game(game), &history[match_throw_count(game)]);
            } else {
                throw_next(game, cases_random(&random, 0, 1));
                history[match_throw_count(game)] = *match_game(game);
            }
        }
        for (size_t throws = 0; throws <= match_throws_with_undone(game); throws++) {
            snl_game then = match_game_after(game, throws);
            assert_same_game(&then, &history[throws]);
        }
        match_destroy(game);
    }
}

static void a_game_that_cannot_be_played_says_why(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_create(4, NULL, 0, NULL));
    lineup players = lineup_of_people(2);
    problem why;
    assert_null(match_create(design, &players, &(match_die){0, (int[]){7}, 1, false}, &why));
    assert_contains(why.reason, "cannot show 7");
    design->rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    assert_null(match_create(design, &players, &(match_die){0}, &why));
    assert_contains(why.reason, "bounce");
    design_destroy(design);
}

static void a_design_keeps_the_labels_that_still_fit(void **state) {
    (void)state;
    board_design *design = design_create("Words", snl_board_create(30, NULL, 0, NULL));
    design_set_label(design, 5, "because");
    design_set_label(design, 25, "friend");
    board_design *copy = design_copy(design);
    design_set_board(design, snl_board_create(20, NULL, 0, NULL));
    design_set_board(design, snl_board_create(30, NULL, 0, NULL));
    assert_string_equal(design_label(design, 5), "because");
    assert_null(design_label(design, 25));
    assert_string_equal(design_label(copy, 25), "friend");
    design_destroy(copy);
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_go_by_whole_turns_to_a_persons),
        cmocka_unit_test(a_computers_opening_turn_cannot_be_undone),
        cmocka_unit_test(the_same_throw_comes_again_after_an_undo),
        cmocka_unit_test(another_pick_forgets_the_undone_throws),
        cmocka_unit_test(a_throw_is_held_until_its_pick_and_logged_whole),
        cmocka_unit_test(an_undo_lets_a_held_throw_go),
        cmocka_unit_test(a_match_with_no_log_plays_alike_and_does_not_grow),
        cmocka_unit_test(the_generator_takes_over_when_the_script_is_short),
        cmocka_unit_test(people_throw_real_dice_and_computers_do_not),
        cmocka_unit_test(seeking_finds_the_game_as_it_was),
        cmocka_unit_test(a_game_that_cannot_be_played_says_why),
        cmocka_unit_test(a_design_keeps_the_labels_that_still_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
