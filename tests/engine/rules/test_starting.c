// Which games may start, and which throws may be played.
#include "cases.h"
#include "testing.h"

static snl_error refusal(const snl_board *board, snl_rules rules, int players) {
    snl_game game;
    snl_error error = {.code = SNL_OK};
    bool started = snl_game_start(&game, board, &rules, players, &error);
    assert_int_equal(started, error.code == SNL_OK);
    return error;
}

static void values_out_of_range_are_refused(void **state) {
    (void)state;
    snl_board *board = snl_board_classic();
    snl_rules rules = snl_rules_default();
    assert_contains(refusal(board, rules, 0).message, "1 to 6 players, not 0");
    assert_contains(refusal(board, rules, 7).message, "1 to 6 players, not 7");
    rules.sides = 101;
    assert_contains(refusal(board, rules, 2).message, "2 to 100 sides, not 101");
    rules = snl_rules_default();
    rules.right = 100;
    assert_contains(refusal(board, rules, 2).message, "1 to 99 per cent, not 100");
    rules = snl_rules_default();
    rules.triple = (snl_triple)4;
    assert_int_equal(refusal(board, rules, 2).code, SNL_ERROR_RANGE);
    snl_board_destroy(board);
}

static void a_bounce_must_fit_the_board(void **state) {
    (void)state;
    snl_board *board = snl_board_create(11, NULL, 0, NULL);
    snl_rules rules = snl_rules_default();
    rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    rules.dice = SNL_DICE_TWO;
    assert_contains(refusal(board, rules, 2).message, "a move of 12 is longer");
    rules.dice = SNL_DICE_PICK;
    rules.sides = 11;
    assert_int_equal(refusal(board, rules, 2).code, SNL_OK);
    rules.sides = 12;
    assert_int_equal(refusal(board, rules, 2).code, SNL_ERROR_BOUNCE);
    snl_board_destroy(board);
}

static void a_wall_of_snakes_stops_only_dice_that_cannot_clear_it(void **state) {
    (void)state;
    snl_jump wall[6];
    for (int i = 0; i < 6; i++) {
        wall[i] = (snl_jump){11 + i, 2};
    }
    snl_board *board = snl_board_create(30, wall, 6, NULL);
    snl_rules rules = snl_rules_default();
    assert_contains(refusal(board, rules, 2).message, "square 10 can never finish");
    rules.sides = 7;
    assert_int_equal(refusal(board, rules, 2).code, SNL_OK);
    snl_board_destroy(board);
}

enum { SQUARES = 16 };

// Marks each square on which a turn that begins on `from` can end, trying every face, pick and
// answer. Without a triple rule a piece that throws again is no different from one that
// begins a turn.
static void mark_turn_ends(snl_game game, int from, bool ends[SQUARES + 1]) {
    bool seen[SQUARES + 1][3] = {{false}};
    snl_game waiting[(SQUARES + 1) * 3];
    int count = 0;
    game.squares[0] = game.turn_start = from;
    for (waiting[count++] = game; count > 0;) {
        snl_game at = waiting[--count];
        int sides = at.rules.sides;
        for (int i = 0; i < sides * sides * 4; i++) {
            snl_game next = at;
            snl_report report;
            snl_dice dice = {snl_game_dice_count(&at), {i % sides + 1, i / sides % sides + 1}};
            require(snl_game_apply(
                &next,
                (snl_command){dice, i / (sides * sides) % 2,
                              i < sides * sides * 2 ? SNL_ANSWER_RIGHT : SNL_ANSWER_WRONG, 0},
                &report));
            ends[report.to] |=
                !report.again || !at.rules.again || at.rules.triple == SNL_TRIPLE_OFF;
            if (report.again && !seen[report.to][next.bonus_throws % 3]) {
                seen[report.to][next.bonus_throws % 3] = true;
                waiting[count++] = next;
            }
        }
    }
}

static void find_routes(snl_game game, bool leads[SQUARES + 1][SQUARES + 1]) {
    int last = snl_board_squares(game.board);
    for (int from = 0; from <= last; from++) {
        leads[from][from] = true;
        if (from != snl_board_goal(game.board)) {
            mark_turn_ends(game, from, leads[from]);
        }
    }
    for (int via = 0; via <= last; via++) {
        for (int from = 0; from <= last; from++) {
            for (int to = 0; to <= last; to++) {
                leads[from][to] |= leads[from][via] && leads[via][to];
            }
        }
    }
}

static void the_finishing_check_agrees_with_a_search_of_every_throw(void **state) {
    (void)state;
    snl_generator random = {3};
    int traps = 0;
    for (int trial = 0; trial < 12000; trial++) {
        snl_board *board = cases_random_special_board(&random, SQUARES);
        snl_rules rules = cases_random_lesson_rules(&random);
        rules.sides = cases_random(&random, 2, 3);
        snl_error error = refusal(board, rules, 1);
        if (error.code != SNL_ERROR_BOUNCE) {
            bool leads[SQUARES + 1][SQUARES + 1] = {{false}};
            find_routes((snl_game){.board = board, .rules = rules, .players = 1}, leads);
            int start = rules.start == SNL_START_ONE;
            int goal = snl_board_goal(board);
            bool trap = false;
            for (int square = 0; square <= snl_board_squares(board); square++) {
                trap |= leads[start][square] && !leads[square][goal];
            }
            assert_int_equal(error.code, trap ? SNL_ERROR_UNFINISHABLE : SNL_OK);
            assert_true(!trap || (leads[start][error.square] && !leads[error.square][goal]));
            traps += trap;
        }
        snl_board_destroy(board);
    }
    assert_true(traps > 200);
}

static void an_impossible_throw_changes_nothing(void **state) {
    (void)state;
    snl_board *board = snl_board_classic();
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_PICK;
    snl_game game;
    require(snl_game_start(&game, board, &rules, 2, NULL));
    snl_report report;
    assert_false(snl_game_play(&game, (snl_dice){1, {3, 0}}, 0, &report));
    assert_false(snl_game_play(&game, (snl_dice){2, {0, 3}}, 0, &report));
    assert_false(snl_game_play(&game, (snl_dice){2, {3, 7}}, 0, &report));
    assert_false(snl_game_play(&game, (snl_dice){2, {3, 5}}, 2, &report));
    assert_true(game.turn == 0 && game.squares[0] == 0);
    assert_true(snl_game_play(&game, (snl_dice){2, {3, 3}}, 2, &report));
    snl_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(a_bounce_must_fit_the_board),
        cmocka_unit_test(a_wall_of_snakes_stops_only_dice_that_cannot_clear_it),
        cmocka_unit_test(the_finishing_check_agrees_with_a_search_of_every_throw),
        cmocka_unit_test(an_impossible_throw_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
