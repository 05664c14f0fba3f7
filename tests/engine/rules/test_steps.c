// The steps of a throw: some told in full, and what must hold of them all.
#include "cases.h"
#include "testing.h"

#include <snl/steps.h>
#include <stdio.h>

static const char *const names[] = {"walk",    "bounce", "enter",  "wait",  "overshoot",
                                    "triple",  "right",  "wrong",  "climb", "slide",
                                    "special", "bump",   "finish", "again", "skipped"};

static void assert_told(snl_game *game, int face, snl_answer answer, const char *expected) {
    snl_report report;
    require(snl_game_apply(game, (snl_command){{1, {face, 0}}, 0, answer, 0}, &report));
    char told[400] = "";
    snl_steps steps = snl_steps_of(game, &report);
    for (snl_step step; snl_steps_next(&steps, &step);) {
        size_t used = strlen(told);
        snprintf(told + used, sizeof told - used, "%s%c %s %d>%d #%d", used ? ", " : "",
                 'A' + step.player, names[step.kind], step.from, step.to, step.number);
    }
    assert_string_equal(told, expected);
}

static snl_board *lively_board(void) {
    const snl_jump jumps[] = {{3, 9}, {7, 2}};
    const snl_special specials[] = {
        {2, SNL_SPECIAL_MISS_TURN, 0}, {9, SNL_SPECIAL_BACK, 2}, {5, SNL_SPECIAL_BACK_TO_START, 0}};
    snl_board *board = snl_board_build(&(snl_board_plan){12, jumps, 2, 10, specials, 3}, NULL);
    require(board);
    return board;
}

static void a_throw_is_told_in_order(void **state) {
    (void)state;
    snl_board *board = lively_board();
    snl_rules rules = snl_rules_default();
    rules.bump = rules.again = true;
    rules.ask = SNL_ASK_JUMPS;
    rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    snl_game game;
    require(snl_game_start(&game, board, &rules, 2, NULL));
    assert_told(&game, 2, SNL_ANSWER_NONE, "A walk 0>2 #0, A special 2>2 #0");
    assert_told(&game, 3, SNL_ANSWER_RIGHT,
                "B walk 0>3 #0, B right 3>3 #0, B climb 3>9 #0, B special 9>7 #0, B slide 7>2 #0, "
                "B special 2>2 #0, A bump 2>0 #0, A skipped 0>0 #0, B skipped 0>0 #0");
    assert_told(&game, 5, SNL_ANSWER_NONE, "A walk 0>5 #0, A special 5>0 #0");
    assert_told(&game, 6, SNL_ANSWER_NONE, "B walk 2>8 #0, B again 8>8 #0");
    assert_told(&game, 6, SNL_ANSWER_NONE, "B bounce 8>10 #12, B finish 10>10 #1");
    snl_board_destroy(board);
}

static void a_question_on_every_move_comes_first(void **state) {
    (void)state;
    snl_board *board = snl_board_create(8, NULL, 0, NULL);
    snl_rules rules = snl_rules_default();
    rules.ask = SNL_ASK_EVERY;
    rules.start = SNL_START_SIX;
    snl_game game;
    require(snl_game_start(&game, board, &rules, 1, NULL));
    assert_told(&game, 2, SNL_ANSWER_NONE, "A wait 0>0 #6");
    assert_told(&game, 6, SNL_ANSWER_NONE, "A enter 0>1 #0");
    snl_report report;
    assert_false(snl_game_play(&game, (snl_dice){1, {4, 0}}, 0, &report));
    assert_told(&game, 4, SNL_ANSWER_WRONG, "A wrong 1>1 #0");
    assert_told(&game, 4, SNL_ANSWER_RIGHT, "A right 1>1 #0, A walk 1>5 #0");
    assert_told(&game, 4, SNL_ANSWER_NONE, "A overshoot 5>5 #3");
    snl_board_destroy(board);
}

// Moves the pieces by the steps alone.
static void check_steps(snl_game shown, const snl_game *after, const snl_report *report,
                        int *seen) {
    int jumps = 0;
    snl_steps steps = snl_steps_of(after, report);
    for (snl_step step; snl_steps_next(&steps, &step); seen[step.kind]++) {
        jumps += snl_step_is_jump(step);
        if (step.kind != SNL_STEP_SKIPPED) {
            assert_int_equal(step.from, shown.squares[step.player]);
            shown.squares[step.player] = step.to;
        }
    }
    assert_memory_equal(shown.squares, after->squares, sizeof shown.squares);
    assert_int_equal(jumps, report->jumps);
}

static void the_steps_take_every_piece_to_where_it_is(void **state) {
    (void)state;
    snl_generator random = {5};
    int seen[SNL_STEP_SKIPPED + 1] = {0};
    for (int trial = 0; trial < 2000; trial++) {
        snl_board *board = cases_random_special_board(&random, 30);
        snl_rules rules = cases_random_lesson_rules(&random);
        snl_game game;
        bool started = snl_game_start(&game, board, &rules, cases_random(&random, 1, 6), NULL);
        for (int n = 0; started && n < 100 && !game.over; n++) {
            snl_game before = game;
            snl_report report;
            require(snl_game_apply(&game, cases_random_command(&random, &game), &report));
            check_steps(before, &game, &report, seen);
        }
        snl_board_destroy(board);
    }
    for (int kind = 0; kind <= SNL_STEP_SKIPPED; kind++) {
        assert_true(seen[kind] > 50);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_throw_is_told_in_order),
        cmocka_unit_test(a_question_on_every_move_comes_first),
        cmocka_unit_test(the_steps_take_every_piece_to_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
