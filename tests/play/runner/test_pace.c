// How long a move takes, in the game's own time, and what is heard along the way.
#include "testing.h"

#include "alloc.h"
#include "rehearsal.h"

static rehearsal *plain(int squares, const snl_jump *jumps, size_t count, snl_rules rules,
                        int players, const int *faces, size_t throws) {
    board_design *design = design_create("", snl_board_create(squares, jumps, count, NULL));
    design->rules = rules;
    rehearsal *show = rehearsal_create(design, lineup_of_people(players),
                                       (match_die){.script = faces, .script_length = throws});
    require(show);
    return show;
}

static void a_move_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    static const int rates[] = {30, 60, 144};
    float after_a_second[COUNT_OF(rates)];
    phrase heard[COUNT_OF(rates)];
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(1), 4);
        rehearsal_throw(show);
        double length = show->director->move.seconds;
        for (int frame = 0; frame < rates[i]; frame++) {
            runner_advance(show->runner, 1.0 / rates[i]);
        }
        after_a_second[i] = director_shown_time(show->director);
        double took = 1 + rehearsal_finish(show, 1.0 / rates[i]);
        heard[i] = phrase_of("%s", show->heard.bytes);
        assert_near(took, length, 1.0 / rates[i] + STEP_SECONDS);
        assert_near(after_a_second[i], 1, 1e-4);
        assert_string_equal(heard[i].text, heard[0].text);
        rehearsal_destroy(show);
    }
}

static void frames_between_steps_still_move_evenly(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(1), 5);
    rehearsal_throw(show);
    for (int frame = 1; frame <= 300; frame++) {
        runner_advance(show->runner, 1.0 / 360);
        assert_near(director_shown_time(show->director), frame / 360.0, 1e-4);
    }
    rehearsal_destroy(show);
}

static void a_plain_turn_takes_under_two_seconds(void **state) {
    (void)state;
    for (int face = 1; face <= 6; face++) {
        rehearsal *show = plain(30, NULL, 0, snl_rules_default(), 2, &face, 1);
        rehearsal_throw(show);
        double took = rehearsal_finish(show, FRAME_SECONDS);
        assert_true(took > 0.5 && took < 2);
        assert_true(runner_awaits(show->runner, SEAT_ROLLS));
        rehearsal_destroy(show);
    }
}

static void a_stall_does_not_skip_the_move(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(1), 5);
    rehearsal_throw(show);
    runner_advance(show->runner, 3600);
    assert_near(director_shown_time(show->director), MOST_CATCH_UP_SECONDS, 1e-4);
    runner_advance(show->runner, -5);
    runner_advance(show->runner, NAN);
    assert_near(director_shown_time(show->director), MOST_CATCH_UP_SECONDS, 1e-4);
    rehearsal_destroy(show);
}

static void speed_scales_the_move_and_instant_takes_no_time(void **state) {
    (void)state;
    rehearsal *show = rehearsal_classic(snl_rules_default(), lineup_of_people(3), 5, 5, 5);
    rehearsal_throw(show);
    double normal = rehearsal_finish(show, FRAME_SECONDS);
    show->director->speed = 2;
    rehearsal_throw(show);
    assert_near(rehearsal_finish(show, FRAME_SECONDS), normal / 2, 2 * FRAME_SECONDS);
    show->director->speed = INFINITY;
    show->heard.length = 0;
    rehearsal_throw(show);
    assert_false(runner_is_busy(show->runner));
    assert_string_equal(show->heard.bytes, "saved hop4 ");
    rehearsal_destroy(show);
}

static void assert_next_sounds(rehearsal *show, const char *expected) {
    show->heard.length = 0;
    rehearsal_throw(show);
    rehearsal_finish(show, FRAME_SECONDS);
    assert_string_equal(show->heard.bytes, expected);
}

static void each_leg_of_a_chain_is_heard_in_order(void **state) {
    (void)state;
    static const snl_jump jumps[] = {{2, 15}, {15, 7}};
    rehearsal *show = plain(16, jumps, 2, snl_rules_default(), 1, (int[]){2}, 1);
    buffer expected = {0};
    buffer_add(&expected, "saved throw hop0 hop1 ");
    assert_true(routes_from(show->jumps, 2)->rungs > 1);
    for (int rung = 0; rung < routes_from(show->jumps, 2)->rungs; rung++) {
        buffer_printf(&expected, "rung%d ", rung);
    }
    buffer_add(&expected, "gulp snake pop ");
    assert_next_sounds(show, expected.bytes);
    buffer_free(&expected);
    rehearsal_destroy(show);
}

static void refusals_bumps_bounces_and_wins_are_heard(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.bump = true;
    rehearsal *show = plain(4, NULL, 0, rules, 2, (int[]){2, 2, 5, 2}, 4);
    assert_next_sounds(show, "saved throw hop0 hop1 ");
    assert_next_sounds(show, "saved throw hop0 hop1 bump ");
    assert_next_sounds(show, "saved throw no ");
    assert_next_sounds(show, "saved throw hop0 hop1 win ");
    assert_int_equal(show->director->phase, PHASE_OVER);
    assert_false(rehearsal_roll(show));
    rehearsal_destroy(show);

    rules.overshoot = SNL_OVERSHOOT_BOUNCE;
    show = plain(6, NULL, 0, rules, 1, (int[]){5, 3}, 2);
    assert_next_sounds(show, "saved throw hop0 hop1 hop2 hop3 hop4 ");
    assert_next_sounds(show, "saved throw hop0 no hop1 hop2 ");
    rehearsal_destroy(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_the_same_at_any_frame_rate),
        cmocka_unit_test(frames_between_steps_still_move_evenly),
        cmocka_unit_test(a_plain_turn_takes_under_two_seconds),
        cmocka_unit_test(a_stall_does_not_skip_the_move),
        cmocka_unit_test(speed_scales_the_move_and_instant_takes_no_time),
        cmocka_unit_test(each_leg_of_a_chain_is_heard_in_order),
        cmocka_unit_test(refusals_bumps_bounces_and_wins_are_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
