// The figures recorded in tests/data, and boards whose figures are known in closed form.
#include "cases.h"
#include "testing.h"

#include <math.h>
#include <snl/odds.h>

#define assert_exact(actual, expected) assert_near(actual, expected, 1e-10 * (expected))

static double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static snl_figures figures_of(snl_board *board, snl_rules rules, int players) {
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    require(odds);
    snl_board_destroy(board);
    snl_forecast *forecast = snl_forecast_create(odds, players, SNL_EFFORT_FULL, NULL);
    require(forecast);
    snl_odds_destroy(odds);
    snl_figures figures = *snl_forecast_figures(forecast);
    snl_forecast_destroy(forecast);
    return figures;
}

static void match_cases(const char *path) {
    cJSON *cases = cases_load(path);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, cases) {
        int players = cases_int(entry, "players");
        snl_figures figures = figures_of(cases_board(entry), cases_rules(entry), players);
        const cJSON *known = cJSON_GetObjectItem(entry, "odds");
        assert_false(figures.simulated);
        assert_exact(figures.expected_turns, number(known, "expected_turns"));
        if (!cJSON_HasObjectItem(known, "win_chance")) {
            continue;
        }
        assert_int_equal(figures.fewest_turns, cases_int(known, "fewest_turns"));
        assert_int_equal(figures.median_turns, cases_int(known, "median_turns"));
        assert_int_equal(figures.p95_turns, cases_int(known, "p95_turns"));
        assert_exact(figures.expected_rounds, number(known, "expected_rounds"));
        for (int seat = 0; seat < players; seat++) {
            const cJSON *chance =
                cJSON_GetArrayItem(cJSON_GetObjectItem(known, "win_chance"), seat);
            assert_exact(figures.win_chance[seat], chance->valuedouble);
        }
    }
    cJSON_Delete(cases);
}

static void recorded_odds_are_matched(void **state) {
    (void)state;
    match_cases(TEST_DATA "/odds.json");
    match_cases(TEST_DATA "/special-odds.json");
    match_cases(TEST_DATA "/nudge-odds.json");
}

// From any square of four, one face in six finishes.
static void a_steady_chance_gives_a_geometric_length(void **state) {
    (void)state;
    snl_figures figures = figures_of(snl_board_create(4, NULL, 0, NULL), snl_rules_default(), 2);
    assert_exact(figures.expected_turns, 6);
    assert_int_equal(figures.fewest_turns, 1);
    assert_int_equal(figures.median_turns, 4);
    assert_int_equal(figures.p95_turns, 17);
    assert_exact(figures.expected_rounds, 36.0 / 11);
    assert_exact(figures.win_chance[0], 6.0 / 11);
}

static void a_chance_of_exactly_a_half_is_the_median(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.overshoot = SNL_OVERSHOOT_WIN;
    for (rules.sides = 6; rules.sides <= SNL_MAX_SIDES; rules.sides += 2) {
        snl_board *board = snl_board_create(rules.sides / 2 + 1, NULL, 0, NULL);
        assert_int_equal(figures_of(board, rules, 1).median_turns, 1);
    }
}

// Every even square is a snake back to 1, so a two-sided die must show 2 that many times in a row,
// which takes 2^(run + 1) - 2 throws on average.
static snl_figures gauntlet(int run, int players) {
    snl_jump *jumps = calloc((size_t)run, sizeof *jumps);
    require(jumps);
    for (int i = 0; i < run; i++) {
        jumps[i] = (snl_jump){2 * i + 2, 1};
    }
    snl_board *board = snl_board_create(2 * run + 1, jumps, (size_t)run, NULL);
    free(jumps);
    snl_rules rules = snl_rules_default();
    rules.start = SNL_START_ONE;
    rules.sides = 2;
    return figures_of(board, rules, players);
}

static void huge_means_stay_accurate(void **state) {
    (void)state;
    const int runs[] = {15, 66, 400, 995};
    for (size_t i = 0; i < sizeof runs / sizeof runs[0]; i++) {
        snl_figures figures = gauntlet(runs[i], 2);
        assert_exact(figures.expected_turns, ldexp(1, runs[i] + 1) - 2);
        assert_int_equal(figures.fewest_turns, runs[i]);
        assert_int_equal(figures.median_turns, 0);
        assert_int_equal(figures.p95_turns, 0);
        assert_true(isnan(figures.expected_rounds) && isnan(figures.win_chance[1]));
    }
}

static void a_mean_above_1e300_is_infinite(void **state) {
    (void)state;
    assert_true(isinf(gauntlet(996, 1).expected_turns));
    assert_true(isinf(gauntlet(1100, 1).expected_turns));
    assert_int_equal(gauntlet(1100, 1).fewest_turns, 1100);
}

// The chance of no run by throw t obeys left(t) = left(t - 1) - left(t - run - 1) / 2^(run + 1).
static void a_game_just_inside_the_limit_is_followed_to_its_end(void **state) {
    (void)state;
    enum { RUN = 14, TURNS = 700000 };
    long double *left = calloc(TURNS, sizeof *left);
    require(left);
    long double rounds = 0;
    long double first_wins = 0;
    int p95 = 0;
    for (int t = 0; t < TURNS; t++) {
        left[t] = t < RUN    ? 1
                  : t == RUN ? 1 - ldexpl(1, -RUN)
                             : left[t - 1] - ldexpl(left[t - RUN - 1], -RUN - 1);
        rounds += left[t] * left[t];
        first_wins += t ? (left[t - 1] - left[t]) * left[t - 1] : 0;
        p95 += left[t] > 0.05;
    }
    free(left);
    snl_figures figures = gauntlet(RUN, 2);
    assert_int_equal(figures.p95_turns, p95);
    assert_exact(figures.expected_rounds, (double)rounds);
    assert_exact(figures.win_chance[0], (double)first_wins);
}

static void a_rare_trap_leaves_the_median_alone(void **state) {
    (void)state;
    // Five 2s in a row from the start lead into a gauntlet; any 1 before that is a ladder home.
    enum { ENTRY = 10, RUN = 60, LAST = ENTRY + 2 * RUN };
    snl_jump jumps[ENTRY / 2 + RUN];
    for (int i = 0; i < ENTRY / 2 + RUN; i++) {
        jumps[i] = (snl_jump){2 * i + 1, 2 * i < ENTRY ? LAST : ENTRY};
    }
    snl_rules rules = snl_rules_default();
    rules.sides = 2;
    snl_figures figures =
        figures_of(snl_board_create(LAST, jumps, ENTRY / 2 + RUN, NULL), rules, 2);
    double trapped = 1.0 / 32;
    double gauntlet_mean = ldexp(1, RUN + 1);
    assert_int_equal(figures.median_turns, 1);
    assert_int_equal(figures.p95_turns, 5);
    assert_exact(figures.expected_turns, trapped * gauntlet_mean);
    assert_exact(figures.expected_rounds, trapped * trapped * gauntlet_mean / 2);
}

static void pieces_that_bump_for_ever_give_up(void **state) {
    (void)state;
    snl_jump jumps[6];
    for (int i = 0; i < 6; i++) {
        jumps[i] = (snl_jump){i + 1, 10};
    }
    snl_rules rules = snl_rules_default();
    rules.bump = true;
    snl_figures figures = figures_of(snl_board_create(30, jumps, 6, NULL), rules, 2);
    assert_true(figures.simulated);
    assert_true(figures.p95_turns > 0);
    assert_true(isnan(figures.expected_rounds) && isnan(figures.win_chance[0]));
    assert_false(figures_of(snl_board_create(30, jumps, 6, NULL), rules, 1).simulated);
}

static void what_the_engine_refuses_has_no_odds(void **state) {
    (void)state;
    snl_board *board = snl_board_classic();
    snl_rules rules = snl_rules_default();
    snl_error error;
    rules.sides = 1;
    assert_null(snl_odds_create(board, &rules, &error));
    assert_int_equal(error.code, SNL_ERROR_RANGE);
    rules.sides = 6;
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    assert_null(snl_forecast_create(odds, SNL_MAX_PLAYERS + 1, SNL_EFFORT_FULL, &error));
    assert_contains(error.message, "players");
    assert_true(isnan(snl_odds_turns_left(odds, 101)));
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recorded_odds_are_matched),
        cmocka_unit_test(a_steady_chance_gives_a_geometric_length),
        cmocka_unit_test(a_chance_of_exactly_a_half_is_the_median),
        cmocka_unit_test(huge_means_stay_accurate),
        cmocka_unit_test(a_mean_above_1e300_is_infinite),
        cmocka_unit_test(a_game_just_inside_the_limit_is_followed_to_its_end),
        cmocka_unit_test(a_rare_trap_leaves_the_median_alone),
        cmocka_unit_test(pieces_that_bump_for_ever_give_up),
        cmocka_unit_test(what_the_engine_refuses_has_no_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
