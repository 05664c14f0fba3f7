#include "awards.h"
#include "testing.h"

static match *begin(snl_rules rules, int count, match_die die) {
    board_design *design = design_create("Classic", snl_board_classic());
    design->rules = rules;
    lineup players = lineup_of_people(count);
    match *made = match_create(design, &players, &die, &(problem){0});
    design_destroy(design);
    require(made);
    return made;
}

static void award_script(snl_rules rules, int count, const int *faces, size_t throws,
                         award *given) {
    match *game = begin(rules, count, (match_die){.script = faces, .script_length = throws});
    while (match_script_lasts(game)) {
        require(match_give_dice(game, match_next_dice(game)));
    }
    awards_give(game, given);
    match_destroy(game);
}

static void assert_award(award given, const char *title, const char *reason) {
    assert_string_equal(award_title(given), title);
    assert_string_equal(award_reason(given).text, reason);
}

static void each_is_praised_for_what_they_did(void **state) {
    (void)state;
    award given[SNL_MAX_PLAYERS];
    // Red: 1 up to 38, 40. Blue: 4 up to 14, 16 down to 6. Yellow: 6, 12. Purple: 2, 5.
    award_script(snl_rules_default(), 4, (int[]){1, 4, 6, 2, 2, 2, 6, 3}, 8, given);
    assert_award(given[0], "Longest climb", "Up 37 squares in one go");
    assert_award(given[1], "Bravest with snakes", "Kept going after 1 slide");
    assert_award(given[2], "Mighty thrower", "2 top throws");
    assert_award(given[3], "Explorer", "Hopped 5 squares");
}

static void a_comeback_is_ground_made_up_on_the_leader(void **state) {
    (void)state;
    award given[SNL_MAX_PLAYERS];
    // Red: 38, 39, 40. Blue: 3, 9 up to 31, 32. Blue was 38 behind, and then 8.
    award_script(snl_rules_default(), 2, (int[]){1, 3, 1, 6, 1, 1}, 6, given);
    assert_award(given[1], "Best comeback", "Caught up 30 squares");
}

static void a_piece_that_never_came_on_is_not_left_out(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.start = SNL_START_SIX;
    award given[SNL_MAX_PLAYERS];
    award_script(rules, 2, (int[]){6, 2}, 2, given);
    assert_int_equal(given[1].kind, AWARD_PATIENT);
}

static void no_best_is_given_twice_or_for_nothing(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        int count = 1 + (int)(seed % SNL_MAX_PLAYERS);
        match *game = begin(snl_rules_default(), count, (match_die){.seed = seed});
        int slides[SNL_MAX_PLAYERS] = {0};
        while (match_needs(game) != MATCH_IS_OVER) {
            require(match_give_dice(game, match_next_dice(game)));
            const snl_report *report = match_last_report(game);
            slides[report->player] += report->jumps && report->to < report->landed;
        }
        award given[SNL_MAX_PLAYERS];
        awards_give(game, given);
        for (int i = 0; i < count; i++) {
            assert_true(given[i].figure > 0);
            assert_true(given[i].kind != AWARD_DODGER || slides[i] == 0);
            assert_true(given[i].kind != AWARD_BRAVEST || slides[i] == given[i].figure);
            for (int j = 0; j < count; j++) {
                assert_true(i == j || given[i].kind != given[j].kind ||
                            given[i].kind == AWARD_EXPLORER);
                assert_true(given[i].kind != AWARD_BRAVEST || slides[i] >= slides[j]);
            }
        }
        match_destroy(game);
    }
}

static void fairness_is_not_judged_on_a_handful_of_throws(void **state) {
    (void)state;
    match *game = begin(snl_rules_default(), 6, (match_die){.seed = 1});
    for (int throws = 1; throws <= 61; throws++) {
        require(match_give_dice(game, match_next_dice(game)));
        assert_int_equal(tally_of(game).tells_fairness, throws >= 60);
    }
    match_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_praised_for_what_they_did),
        cmocka_unit_test(a_comeback_is_ground_made_up_on_the_leader),
        cmocka_unit_test(a_piece_that_never_came_on_is_not_left_out),
        cmocka_unit_test(fairness_is_not_judged_on_a_handful_of_throws),
        cmocka_unit_test(no_best_is_given_twice_or_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
