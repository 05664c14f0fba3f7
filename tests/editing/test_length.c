// How long games take: the limit, minutes, and boards made to last them.
#include "alloc.h"
#include "computer.h"
#include "duration.h"
#include "impatience.h"
#include "length_limit.h"
#include "surprise.h"
#include "testing.h"

#include <math.h>

// Takes 2^(run + 1) - 2 turns on average.
static board_design *gauntlet(int run) {
    snl_jump jumps[1100];
    for (int i = 0; i < run; i++) {
        jumps[i] = (snl_jump){2 * i + 2, 1};
    }
    board_design *design =
        design_create("", snl_board_create(2 * run + 1, jumps, (size_t)run, NULL));
    design->rules.start = SNL_START_ONE;
    design->rules.sides = 2;
    return design;
}

static problem verdict(board_design *design) {
    problem why = {.line = 0};
    odds_cache *cache = odds_cache_create(design, &why);
    design_destroy(design);
    bool allowed = cache && length_limit_allows(cache, &why);
    assert_int_equal(allowed, !why.reason[0]);
    odds_cache_destroy(cache);
    return why;
}

static duration minutes_of(const board_design *design, int players) {
    snl_odds *odds = snl_odds_create(design->board, &design->rules, NULL);
    snl_forecast *forecast = snl_forecast_create(odds, players, SNL_EFFORT_QUICK, NULL);
    duration minutes = duration_of(forecast, &design->rules);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    return minutes;
}

static void a_refusal_states_the_limit(void **state) {
    (void)state;
    assert_string_equal(verdict(gauntlet(15)).reason, "");
    assert_contains(verdict(gauntlet(16)).reason,
                    "131070 turns on average, and the limit is 100,000");
    assert_contains(verdict(gauntlet(1100)).reason, "never end, and the limit is 100,000");
    board_design *design = gauntlet(3);
    design->rules.sides = 0;
    assert_contains(verdict(design).reason, "sides");
}

static void the_computer_takes_a_ladder_over_a_larger_die(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_classic());
    design->rules.dice = SNL_DICE_PICK;
    problem why;
    odds_cache *cache = odds_cache_create(design, &why);
    lineup players = lineup_of_people(1);
    for (int ladder = 0; ladder < 2; ladder++) {
        // From 27 to the foot of the long ladder.
        int faces[] = {5, 5, 5, 5, 5, 5, 5, 5, 2, 2, 5, 5, ladder ? 6 : 1, ladder ? 1 : 6};
        match *game =
            match_create(design, &players, &(match_die){0, faces, COUNT_OF(faces), false}, &why);
        while (match_needs(game) == MATCH_NEEDS_DICE) {
            assert_true(match_give_dice(game, match_next_dice(game)));
        }
        assert_int_equal(match_game(game)->squares[0], 27);
        assert_int_equal(computer_pick(cache, game), ladder);
        match_destroy(game);
    }
    odds_cache_destroy(cache);
    design_destroy(design);
}

static void minutes_are_throws_at_a_familys_pace(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_classic());
    double minutes_per_throw = duration_seconds_per_throw(&design->rules) / 60;
    assert_near(minutes_of(design, 1).typical, 32 * minutes_per_throw, 1e-9);
    assert_near(minutes_of(design, 1).at_most, 89 * minutes_per_throw, 1e-9);
    double to_first = minutes_of(design, 4).typical;
    design->rules.finish = SNL_FINISH_ALL;
    assert_true(minutes_of(design, 4).typical > 1.5 * to_first);
    design_destroy(design);

    design = gauntlet(20);
    assert_true(isinf(minutes_of(design, 2).typical));
    design_destroy(design);
}

static void the_first_guess_of_turns_suits_the_classic_board(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_classic());
    for (int i = 0; i < 2 * SNL_MAX_PLAYERS; i++) {
        int players = i / 2 + 1;
        design->rules.finish = (snl_finish)(i % 2);
        double minutes = minutes_of(design, players).typical;
        assert_near(duration_turns_for(minutes, players, &design->rules), 39.2, 8);
    }
    design_destroy(design);
}

static void a_surprise_lasts_the_minutes_that_were_asked(void **state) {
    (void)state;
    surprise_wish wish = {36, 6, snl_rules_default(), 2, 10, 1};
    problem why;
    for (; wish.players <= 5; wish.players += 3) {
        board_design *design = surprise_create(&wish, NULL, &why);
        require(design);
        assert_int_equal(design->rules.finish, wish.rules.finish);
        assert_near(minutes_of(design, wish.players).typical, 10, 0.5);
        design_destroy(design);
        wish.rules.finish = SNL_FINISH_ALL;
    }
}

static void a_surprise_that_cannot_be_had_says_what_can(void **state) {
    (void)state;
    problem why;
    assert_null(
        surprise_create(&(surprise_wish){12, 4, snl_rules_default(), 2, 60, 1}, NULL, &why));
    assert_contains(why.reason, "takes from 1 to ");
    snl_rules for_places = snl_rules_default();
    for_places.finish = SNL_FINISH_ALL;
    assert_null(surprise_create(&(surprise_wish){20, 5, for_places, 6, 1, 1}, NULL, &why));
    assert_contains(why.reason, "minutes or more");
    assert_null(surprise_create(&(surprise_wish){4, 2, snl_rules_default(), 2, 5, 1}, NULL, &why));
    assert_contains(why.reason, "no room");
}

static void a_surprise_can_be_called_off(void **state) {
    (void)state;
    snl_rules slow = snl_rules_default();
    slow.dice = SNL_DICE_PICK;
    slow.sides = 100;
    for (int reports = 0; reports < 30; reports += 7) {
        impatience waiting = {.reports_left = reports};
        problem why;
        assert_null(surprise_create(&(surprise_wish){1024, 32, slow, 2, 10, 1},
                                    &(snl_watcher){impatience_carry_on, &waiting, 0, 0}, &why));
        assert_in_range(waiting.refusals, 1, 40);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_states_the_limit),
        cmocka_unit_test(the_computer_takes_a_ladder_over_a_larger_die),
        cmocka_unit_test(minutes_are_throws_at_a_familys_pace),
        cmocka_unit_test(the_first_guess_of_turns_suits_the_classic_board),
        cmocka_unit_test(a_surprise_lasts_the_minutes_that_were_asked),
        cmocka_unit_test(a_surprise_that_cannot_be_had_says_what_can),
        cmocka_unit_test(a_surprise_can_be_called_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
