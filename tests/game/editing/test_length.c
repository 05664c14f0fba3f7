// How long games take: the limit, minutes, and boards made to last them.
#include "alloc.h"
#include "computer.h"
#include "duration.h"
#include "impatience.h"
#include "odds_cache.h"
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
    return duration_on(design->board, &design->rules, (party){.players = players}, NULL);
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
    double minutes_per_throw = duration_seconds_per_throw(PACE_FAMILY) / 60;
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

static double seconds_per_round(const snl_board *board, snl_rules rules, party who) {
    return 60 * duration_on(board, &rules, who, NULL).per_round;
}

static void minutes_count_all_that_a_turn_asks_of_a_player(void **state) {
    (void)state;
    // So long that its end, where throws do not move, hardly counts.
    snl_board *board = snl_board_create(1000, NULL, 0, NULL);
    snl_rules rules = snl_rules_default();
    rules.overshoot = SNL_OVERSHOOT_WIN;
    party two = {.players = 2};
    assert_near(seconds_per_round(board, rules, two), 2 * 8, 1e-6);
    assert_near(seconds_per_round(board, rules, (party){2, 0, PACE_QUICK}), 2 * 5, 1e-6);
    assert_near(seconds_per_round(board, rules, (party){2, 0, PACE_TALKING}), 2 * 12, 1e-6);
    assert_near(seconds_per_round(board, rules, (party){2, 1, PACE_FAMILY}), 2 * 8 + 3.5, 0.05);
    rules.ask = SNL_ASK_EVERY;
    assert_near(seconds_per_round(board, rules, two), 2 * (8 + 15), 1e-6);
    rules.ask = SNL_ASK_OFF;
    rules.dice = SNL_DICE_PICK;
    assert_near(seconds_per_round(board, rules, two), 2 * (8 + 3.5 * 5 / 6), 1e-6);
    snl_board_destroy(board);

    lineup players = lineup_of_people(3);
    players.seats[0].counting = players.seats[1].counting = players.seats[1].computer = true;
    assert_int_equal(party_of(&players, PACE_FAMILY).counting, 1);
}

static void a_missed_turn_takes_no_time_and_another_throw_does(void **state) {
    (void)state;
    snl_special specials[] = {{2, SNL_SPECIAL_MISS_TURN, 0}};
    snl_board_plan plan = {.squares = 4, .specials = specials, .special_count = 1};
    snl_rules rules = snl_rules_default();
    rules.sides = 2;
    rules.overshoot = SNL_OVERSHOOT_WIN;
    // A game has 2.875 throws, and lands on square 2 three times in four.
    for (int way = 1; way >= -1; way -= 2) {
        snl_board *board = snl_board_build(&plan, NULL);
        assert_near(seconds_per_round(board, rules, (party){.players = 1}),
                    8 * 2.875 / (2.875 + way * 0.75), 1e-9);
        snl_board_destroy(board);
        specials[0].kind = SNL_SPECIAL_THROW_AGAIN;
    }
}

static void the_first_guess_of_turns_suits_the_classic_board(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_classic());
    for (int i = 0; i < 3 * SNL_MAX_PLAYERS; i++) {
        int players = i / 3 + 1;
        design->rules.finish = (snl_finish)(i % 3);
        double minutes = minutes_of(design, players).typical;
        assert_near(duration_turns_for(minutes, (party){.players = players}, &design->rules), 39.2,
                    8);
    }
    design_destroy(design);
}

static void a_surprise_lasts_the_minutes_that_were_asked(void **state) {
    (void)state;
    surprise_wish wish = {36, 6, snl_rules_default(), {.players = 2}, 10, .seed = 1};
    problem why;
    for (; wish.who.players <= 5; wish.who.players += 3) {
        board_design *design = surprise_create(&wish, NULL, &why);
        require(design);
        assert_int_equal(design->rules.finish, wish.rules.finish);
        assert_near(minutes_of(design, wish.who.players).typical, 10, 0.5);
        design_destroy(design);
        wish.rules.finish = SNL_FINISH_ALL;
    }
}

static void a_roomy_surprise_has_a_short_tail_and_a_cramped_one_names_a_size(void **state) {
    (void)state;
    surprise_wish wish = {36, 6, snl_rules_default(), {.players = 2}, 10, .seed = 1};
    assert_int_equal(surprise_better_side(&wish, NULL), 10);
    wish.squares = 100;
    wish.columns = 10;
    assert_int_equal(surprise_better_side(&wish, NULL), 0);
    problem why;
    board_design *design = surprise_create(&wish, NULL, &why);
    require(design);
    assert_true(minutes_of(design, 2).at_most < 22);
    design_destroy(design);
}

static void a_surprise_adds_every_special_and_the_next_keeps_them(void **state) {
    (void)state;
    surprise_wish wish = {36, 6, snl_rules_default(), {.players = 2}, 5, 1, .adds_specials = true};
    problem why;
    board_design *first = surprise_create(&wish, NULL, &why);
    require(first);
    snl_board_plan plan = snl_board_plan_of(first->board);
    unsigned kinds = 0;
    for (size_t i = 0; i < plan.special_count; i++) {
        kinds |= 1U << plan.specials[i].kind;
    }
    assert_int_equal(kinds, 0x3E);
    assert_near(minutes_of(first, 2).typical, 5, 0.5);
    wish.like = first;
    wish.seed++;
    for (; wish.squares >= 18; wish.squares -= 18, wish.minutes = 3, wish.adds_specials = false) {
        board_design *next = surprise_create(&wish, NULL, &why);
        require(next);
        size_t kept = snl_board_plan_of(next->board).special_count;
        assert_in_range(kept, wish.squares == 36 ? 5 : 2, wish.squares == 36 ? 5 : 3);
        assert_memory_equal(snl_board_plan_of(next->board).specials, plan.specials,
                            kept * sizeof(snl_special));
        design_destroy(next);
    }
    design_destroy(first);
}

static void a_surprise_that_cannot_be_had_says_what_can(void **state) {
    (void)state;
    problem why;
    assert_null(surprise_create(
        &(surprise_wish){16, 4, snl_rules_default(), {.players = 2}, 60, .seed = 1}, NULL, &why));
    assert_contains(why.reason, "takes from 1 to ");
    snl_rules for_places = snl_rules_default();
    for_places.finish = SNL_FINISH_ALL;
    assert_null(surprise_create(&(surprise_wish){20, 5, for_places, {.players = 6}, 1, .seed = 1},
                                NULL, &why));
    assert_contains(why.reason, "minutes or more");
    assert_null(surprise_create(
        &(surprise_wish){4, 2, snl_rules_default(), {.players = 2}, 5, .seed = 1}, NULL, &why));
    assert_contains(why.reason, "no room");
}

static void a_length_near_the_bare_boards_is_had_however_odd_the_rules(void **state) {
    (void)state;
    surprise_wish wish = {1024, 32, snl_rules_default(), {.players = 2}, 10, .seed = 5};
    wish.rules.dice = SNL_DICE_PICK;
    wish.rules.sides = 100;
    problem why;
    board_design *design = surprise_create(&wish, NULL, &why);
    require(design);
    assert_near(minutes_of(design, 2).typical, 10, 1.5);
    design_destroy(design);
}

static void a_length_is_had_with_nudges_and_counts_the_choosing(void **state) {
    (void)state;
    surprise_wish wish = {225, 15, snl_rules_default(), {.players = 2}, 10, .seed = 5};
    wish.rules.nudges = 2;
    problem why;
    board_design *design = surprise_create(&wish, NULL, &why);
    require(design);
    assert_near(minutes_of(design, 2).typical, 10, 1.5);
    double seconds = seconds_per_round(design->board, design->rules, wish.who);
    assert_true(seconds > 2 * 8 + 1 && seconds <= 2 * (8 + 3.5));
    design_destroy(design);
}

static void a_surprise_can_be_called_off(void **state) {
    (void)state;
    snl_rules slow = snl_rules_default();
    slow.dice = SNL_DICE_PICK;
    slow.sides = 100;
    for (int reports = 0; reports < 30; reports += 7) {
        impatience waiting = {.reports_left = reports};
        problem why;
        assert_null(surprise_create(&(surprise_wish){1024, 32, slow, {.players = 2}, 10, .seed = 1},
                                    &(snl_watcher){impatience_carry_on, &waiting, 0, 0}, &why));
        assert_in_range(waiting.refusals, 1, 40);
    }
}

static void the_length_that_is_offered_first_makes_a_kind_board(void **state) {
    (void)state;
    static const int SIDES[] = {5, 6, 8, 10};
    for (size_t i = 0; i < sizeof SIDES / sizeof *SIDES; i++) {
        surprise_wish wish = {
            SIDES[i] * SIDES[i], SIDES[i], snl_rules_default(), {.players = 2}, .seed = i};
        wish.minutes = surprise_kind_minutes(&wish);
        board_design *design = surprise_create(&wish, NULL, &(problem){0});
        require(design);
        assert_true(minutes_of(design, 2).at_most < fmin(3 * wish.minutes, 25));
        assert_int_equal(surprise_better_side(&wish, NULL), 0);
        design_destroy(design);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_states_the_limit),
        cmocka_unit_test(the_computer_takes_a_ladder_over_a_larger_die),
        cmocka_unit_test(minutes_are_throws_at_a_familys_pace),
        cmocka_unit_test(minutes_count_all_that_a_turn_asks_of_a_player),
        cmocka_unit_test(a_missed_turn_takes_no_time_and_another_throw_does),
        cmocka_unit_test(the_first_guess_of_turns_suits_the_classic_board),
        cmocka_unit_test(a_surprise_lasts_the_minutes_that_were_asked),
        cmocka_unit_test(a_roomy_surprise_has_a_short_tail_and_a_cramped_one_names_a_size),
        cmocka_unit_test(a_surprise_adds_every_special_and_the_next_keeps_them),
        cmocka_unit_test(a_surprise_that_cannot_be_had_says_what_can),
        cmocka_unit_test(a_length_near_the_bare_boards_is_had_however_odd_the_rules),
        cmocka_unit_test(a_length_is_had_with_nudges_and_counts_the_choosing),
        cmocka_unit_test(a_surprise_can_be_called_off),
        cmocka_unit_test(the_length_that_is_offered_first_makes_a_kind_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
