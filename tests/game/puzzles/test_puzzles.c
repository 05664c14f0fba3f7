// The solver, the maker, and a match that is a puzzle.
#include "puzzle.h"
#include "testing.h"

// Home is 16. Only a short first move, onto the ladder, gets there with a 4 and a 5.
static const puzzle_throws THROWS = {2, {4, 5}};

static match *begin_puzzle(void) {
    board_design *design = design_create("", snl_board_create(16, &(snl_jump){3, 11}, 1, NULL));
    design->rules.nudges = 1;
    lineup alone = lineup_of_people(1);
    match_die die = {.script = THROWS.faces, .script_length = 2};
    match *played = match_create(design, &alone, &die, &(problem){0});
    design_destroy(design);
    require(played);
    match_set_occasion(played, &(match_occasion){.puzzle = 1});
    return played;
}

static bool throw_with(match *played, int pick) {
    throw_command command = {.dice = match_next_dice(played), .pick = pick};
    return match_play(played, command, &(snl_report){0});
}

static void the_solver_finds_the_one_way_that_no_habit_does(void **state) {
    (void)state;
    match *played = begin_puzzle();
    const snl_game *start = match_game(played);
    assert_int_equal(puzzle_ways_home(start, &THROWS, 0, 9), 1);
    assert_int_equal(puzzle_ways_home(start, &(puzzle_throws){2, {4, 6}}, 0, 9), 0);
    assert_false(puzzle_habit_gets_home(start, &THROWS, HABIT_NEVER_NUDGE));
    assert_false(puzzle_habit_gets_home(start, &THROWS, HABIT_LONGEST_MOVE));
    assert_true(puzzle_habit_gets_home(start, &THROWS, HABIT_FURTHEST_REST));
    assert_true(throw_with(played, puzzle_next_pick(start, &THROWS, 0)));
    puzzle_hint hint = puzzle_hint_for(played);
    assert_true(hint.throws == 1 && hint.square == 16);
    assert_true(throw_with(played, 0) && match_game(played)->over);
    match_destroy(played);
}

static void a_puzzle_has_no_more_throws_and_no_more_players(void **state) {
    (void)state;
    match *played = begin_puzzle();
    seat other = seat_of_color(PLAYER_BLUE);
    assert_false(match_join(played, &other));
    assert_false(match_change(played, (snl_change){SNL_CHANGE_HEAD_START, 0, 12}));
    assert_true(throw_with(played, 0) && !match_is_out_of_throws(played));
    assert_true(throw_with(played, 0) && match_is_out_of_throws(played));
    assert_false(throw_with(played, 0));
    puzzle_hint hint = puzzle_hint_for(played);
    assert_true(hint.throws == 0 && hint.square == 3);
    match_destroy(played);
}

static void a_fresh_puzzle_at_any_level_has_one_way_home(void **state) {
    (void)state;
    for (int level = 1; level <= PUZZLE_LEVELS; level++) {
        puzzle_throws throws;
        board_design *made = puzzle_make(level, 77 + (uint64_t)level, &throws, NULL);
        snl_game start;
        require(made && snl_game_start(&start, made->board, &made->rules, 1, NULL));
        assert_int_equal(puzzle_ways_home(&start, &throws, 0, 9), 1);
        assert_true(puzzle_level_for(throws.count) <= level);
        for (puzzle_habit habit = 0; habit < (level > 1 ? HABIT_COUNT : 1); habit++) {
            assert_false(puzzle_habit_gets_home(&start, &throws, habit));
        }
        design_destroy(made);
    }
}

static bool give_up(void *context, double share_done) {
    (void)share_done;
    return ++*(int *)context < 3;
}

static void making_one_can_be_called_off(void **state) {
    (void)state;
    snl_watcher watcher = {.carry_on = give_up, .context = &(int){0}};
    assert_null(puzzle_make(PUZZLE_LEVELS, 1, &(puzzle_throws){0}, &watcher));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_finds_the_one_way_that_no_habit_does),
        cmocka_unit_test(a_puzzle_has_no_more_throws_and_no_more_players),
        cmocka_unit_test(a_fresh_puzzle_at_any_level_has_one_way_home),
        cmocka_unit_test(making_one_can_be_called_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
