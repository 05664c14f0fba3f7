// Which commands the runner takes, and when its time passes.
#include "testing.h"

#include "rehearsal.h"

static rehearsal *instant(snl_rules rules, lineup players) {
    rehearsal *show = rehearsal_classic(rules, players, 2, 3, 5, 6, 2, 3);
    runner_set_speed(show->runner, SPEED_INSTANT);
    return show;
}

static void a_command_out_of_turn_does_nothing(void **state) {
    (void)state;
    rehearsal *show = instant(snl_rules_default(), lineup_of_people(2));
    seat_command command = runner_command(show->runner, SEAT_ROLLS);
    for (command.seat = -1; command.seat <= SNL_MAX_PLAYERS; command.seat++) {
        assert_true(command.seat == 0 || !runner_submit(show->runner, command));
    }
    assert_int_equal(match_throw_count(show->match), 0);
    command.seat = 0;
    assert_true(runner_submit(show->runner, command));
    rehearsal_destroy(show);
}

// With one player, the seat is always the right one.
static void a_late_or_repeated_command_does_nothing(void **state) {
    (void)state;
    rehearsal *show = instant(snl_rules_default(), lineup_of_people(1));
    seat_command first = runner_command(show->runner, SEAT_ROLLS);
    assert_true(runner_submit(show->runner, first));
    assert_false(runner_submit(show->runner, first));
    seat_command second = runner_command(show->runner, SEAT_ROLLS);
    runner_undo(show->runner);
    assert_false(runner_submit(show->runner, first) || runner_submit(show->runner, second));
    assert_int_equal(match_throw_count(show->match), 0);
    assert_true(rehearsal_roll(show));
    rehearsal_destroy(show);
}

static void counting_is_for_the_seat_that_threw(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].counting = true;
    players.seats[1].computer = true;
    rehearsal *show = instant(snl_rules_default(), players);
    assert_true(rehearsal_roll(show));
    seat_command command = runner_command(show->runner, SEAT_COUNTS);
    command.choice = 1;
    command.seat = 1;
    assert_false(runner_submit(show->runner, command));
    command.seat = 0;
    assert_true(runner_submit(show->runner, command));
    rehearsal_destroy(show);
}

static void a_game_that_nobody_watches_stands_still(void **state) {
    (void)state;
    lineup players = lineup_of_people(2);
    players.seats[0].computer = true;
    rehearsal *show = instant(snl_rules_default(), players);
    runner_set_watched(show->runner, false);
    runner_advance(show->runner, 1);
    assert_false(runner_is_busy(show->runner));
    assert_int_equal(match_throw_count(show->match), 0);
    runner_set_watched(show->runner, true);
    runner_advance(show->runner, 1);
    assert_int_equal(match_throw_count(show->match), 1);
    runner_set_watched(show->runner, false);
    assert_false(rehearsal_roll(show));
    rehearsal_destroy(show);
}

static void a_replay_leaves_the_game_alone_and_takes_no_commands(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.dice = SNL_DICE_PICK;
    rehearsal *show = instant(rules, lineup_of_people(2));
    assert_true(rehearsal_roll(show) && rehearsal_pick(show, 1));
    runner *replay = runner_create_replay(show->match);
    assert_int_equal(match_throw_count(replay->match), 0);
    assert_int_equal(match_throw_count(show->match), 1);
    assert_false(runner_submit(replay, runner_command(replay, SEAT_ROLLS)));
    assert_true(runner_replay_next(replay));
    assert_int_equal(match_game(replay->match)->squares[0], 3);
    runner_destroy(replay);
    rehearsal_destroy(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_out_of_turn_does_nothing),
        cmocka_unit_test(a_late_or_repeated_command_does_nothing),
        cmocka_unit_test(counting_is_for_the_seat_that_threw),
        cmocka_unit_test(a_game_that_nobody_watches_stands_still),
        cmocka_unit_test(a_replay_leaves_the_game_alone_and_takes_no_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
