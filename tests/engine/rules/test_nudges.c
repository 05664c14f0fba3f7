// Nudges, in play and as the computer spends them.
#include "cases.h"
#include "testing.h"

#include <snl/odds.h>
#include <snl/steps.h>

// A ladder 2-9 that ends on a snake 9-3, a snake 12-11 that ends on another, and Back 1 on 6.
static snl_game begin(snl_rules rules, int nudges, int square) {
    static const snl_jump jumps[] = {{2, 9}, {9, 3}, {12, 11}, {11, 7}, {4, 15}};
    static const snl_special back = {6, SNL_SPECIAL_BACK, 1};
    snl_board *board = snl_board_build(&(snl_board_plan){20, jumps, 5, 0, &back, 1}, NULL);
    snl_game game;
    rules.nudges = nudges;
    require(board && snl_game_start(&game, board, &rules, 1, NULL));
    game.squares[0] = game.turn_start = square;
    return game;
}

static void end(snl_game *game) {
    snl_board_destroy((snl_board *)game->board);
}

static bool throw_one(snl_game *game, int face, int nudge, snl_answer answer, snl_report *report) {
    return snl_game_apply(game, (snl_command){{1, {face, 0}}, 0, answer, nudge}, report);
}

static void one_is_spent_and_a_snake_gives_one_back(void **state) {
    (void)state;
    static const struct {
        int held, from, face, nudge, to, held_after;
    } cases[] = {
        {2, 0, 3, 1, 15, 1},  {2, 0, 5, -1, 15, 1}, {1, 0, 2, 0, 3, 2}, {1, 10, 2, 0, 7, 2},
        {3, 10, 2, 0, 7, 3},  {3, 10, 1, 1, 7, 3},  {1, 5, 1, 0, 5, 1}, {2, 18, 2, 1, 18, 1},
        {2, 18, 1, 1, 20, 1}, {0, 10, 2, 0, 7, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        snl_game game = begin(snl_rules_default(), cases[i].held, cases[i].from);
        snl_report report;
        require(throw_one(&game, cases[i].face, cases[i].nudge, SNL_ANSWER_NONE, &report));
        assert_int_equal(report.steps, cases[i].face + cases[i].nudge);
        assert_int_equal(report.to, cases[i].to);
        assert_int_equal(report.nudges, cases[i].held_after);
        assert_int_equal(game.nudges[0], cases[i].held_after);
        int counted = cases[i].held;
        snl_steps steps = snl_steps_of(&game, &report);
        for (snl_step step; snl_steps_next(&steps, &step);) {
            counted += (step.kind == SNL_STEP_NUDGE_GAINED) - (step.kind == SNL_STEP_NUDGE);
        }
        assert_int_equal(counted, cases[i].held_after);
        end(&game);
    }
}

static void one_that_cannot_be_spent_is_refused(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.start = SNL_START_SIX;
    rules.again = true;
    rules.triple = SNL_TRIPLE_SKIP;
    snl_game game = begin(rules, 1, 0);
    snl_report report;
    assert_false(throw_one(&game, 5, 1, SNL_ANSWER_NONE, &report)); // waiting to come on
    game.squares[0] = 7;
    assert_false(throw_one(&game, 1, -1, SNL_ANSWER_NONE, &report));
    assert_false(throw_one(&game, 1, 2, SNL_ANSWER_NONE, &report));
    game.bonus_throws = 2;
    assert_false(throw_one(&game, 6, 1, SNL_ANSWER_NONE, &report));
    assert_true(throw_one(&game, 5, 1, SNL_ANSWER_NONE, &report) && !report.again);
    assert_false(throw_one(&game, 2, 1, SNL_ANSWER_NONE, &report));
    end(&game);
}

static void a_wrong_answer_still_costs_it_and_the_faces_earn_the_bonus(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.ask = SNL_ASK_EVERY;
    rules.again = true;
    snl_game game = begin(rules, 2, 0);
    snl_report report;
    require(throw_one(&game, 3, 1, SNL_ANSWER_WRONG, &report));
    assert_true(report.to == 0 && report.nudges == 1);
    require(throw_one(&game, 6, -1, SNL_ANSWER_RIGHT, &report));
    assert_true(report.to == 5 && report.again);
    end(&game);
}

static bool can_start(const snl_board *board, snl_rules rules, int nudges) {
    rules.nudges = nudges;
    return snl_game_start(&(snl_game){0}, board, &rules, 1, NULL);
}

static void they_change_which_games_can_be_played(void **state) {
    (void)state;
    snl_jump heads[6];
    snl_special signs[6];
    for (int i = 0; i < 6; i++) {
        heads[i] = (snl_jump){10 + i, 2};
        signs[i] = (snl_special){10 + i, SNL_SPECIAL_BACK, 7};
    }
    snl_rules rules = snl_rules_default();
    snl_board *snakes = snl_board_create(20, heads, 6, NULL);
    assert_true(!can_start(snakes, rules, 0) && can_start(snakes, rules, 1));
    rules.nudges = 1;
    snl_odds *odds = snl_odds_create(snakes, &rules, NULL);
    assert_true(snl_odds_expected_turns(odds) < 1000);
    snl_odds_destroy(odds);
    // These give nothing back, so a piece that has spent its nudges is stuck.
    snl_board *walked = snl_board_build(&(snl_board_plan){20, NULL, 0, 0, signs, 6}, NULL);
    assert_false(can_start(walked, rules, 3));
    snl_board *six = snl_board_create(6, NULL, 0, NULL);
    rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    assert_true(can_start(six, rules, 0) && !can_start(six, rules, 1));
    assert_false(can_start(snakes, rules, 4));
    snl_board_destroy(snakes);
    snl_board_destroy(walked);
    snl_board_destroy(six);
}

// Against every pick and nudge that the engine takes, and not just those that it lists.
static void check_best_choice(const snl_odds *odds, const snl_game *game, snl_dice dice) {
    snl_choice best = snl_odds_best_choice(odds, game, dice);
    snl_choice listed[SNL_MAX_CHOICES];
    bool is_listed = false;
    for (int i = snl_game_choices(game, dice, listed); i-- > 0;) {
        is_listed |= listed[i].pick == best.pick && listed[i].nudge == best.nudge;
    }
    assert_true(is_listed);
    double fewest = snl_odds_turns_after(odds, game, dice, best);
    for (int i = 0; i < 6; i++) {
        snl_choice other = {i % 2, i / 2 - 1};
        double turns = snl_odds_turns_after(odds, game, dice, other);
        assert_false(turns < fewest * (1 - 3e-9));
        assert_false(best.nudge && !other.nudge && turns <= fewest);
    }
}

static void the_computer_takes_the_best_choice_and_keeps_its_nudge_on_a_tie(void **state) {
    (void)state;
    snl_generator random = {5};
    int spent = 0;
    for (int round = 0; round < 300; round++) {
        snl_board *board = cases_random_special_board(&random, 20);
        snl_rules rules = cases_random_lesson_rules(&random);
        rules.nudges = cases_random(&random, 1, SNL_MAX_NUDGES);
        snl_odds *odds = snl_odds_create(board, &rules, NULL);
        snl_game game;
        bool started = snl_game_start(&game, board, &rules, 2, NULL);
        for (int throws = 0; started && !game.over && throws < 20; throws++) {
            snl_command command = cases_random_command(&random, &game);
            check_best_choice(odds, &game, command.dice);
            spent += snl_odds_best_choice(odds, &game, command.dice).nudge != 0;
            require(snl_game_apply(&game, command, &(snl_report){0}));
        }
        snl_odds_destroy(odds);
        snl_board_destroy(board);
    }
    assert_true(spent > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_is_spent_and_a_snake_gives_one_back),
        cmocka_unit_test(one_that_cannot_be_spent_is_refused),
        cmocka_unit_test(a_wrong_answer_still_costs_it_and_the_faces_earn_the_bonus),
        cmocka_unit_test(they_change_which_games_can_be_played),
        cmocka_unit_test(the_computer_takes_the_best_choice_and_keeps_its_nudge_on_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
