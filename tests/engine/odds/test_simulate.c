#include "cases.h"
#include "testing.h"

#include <math.h>
#include <snl/simulate.h>

enum { GAMES = 2000 };

// The spread of a game's length is seldom more than its mean, so these are five standard errors.
static void assert_agrees(const snl_tally *tally, double rounds, const double *wins, int players) {
    double games = (double)tally->games;
    assert_near((double)tally->rounds / games, rounds, 5 * rounds / sqrt(games));
    for (int seat = 0; seat < players; seat++) {
        assert_near((double)tally->wins[seat] / games, wins[seat], 2.5 / sqrt(games));
    }
}

static void simulation_agrees_with_the_exact_odds_under_every_rule(void **state) {
    (void)state;
    snl_generator random = {7};
    for (int done = 0; done < 300;) {
        snl_board *board = cases_random_special_board(&random, 40);
        snl_rules rules = cases_random_lesson_rules(&random);
        int players = rules.bump ? 1 : cases_random(&random, 1, SNL_MAX_PLAYERS);
        snl_odds *odds = snl_odds_create(board, &rules, NULL);
        if (odds && snl_odds_expected_turns(odds) < 40) {
            snl_forecast *forecast = snl_forecast_create(odds, players, SNL_EFFORT_FULL, NULL);
            const snl_figures *exact = snl_forecast_figures(forecast);
            snl_tally tally = {0};
            require(snl_simulate(odds, players, (uint64_t)done++, 0, GAMES, &tally, NULL));
            assert_agrees(&tally, exact->expected_rounds, exact->win_chance, players);
            snl_forecast_destroy(forecast);
        }
        snl_odds_destroy(odds);
        snl_board_destroy(board);
    }
}

static snl_odds *classic_odds(snl_rules rules) {
    snl_board *board = snl_board_classic();
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_board_destroy(board);
    require(odds);
    return odds;
}

static void many_games_come_very_near_the_exact_odds(void **state) {
    (void)state;
    snl_odds *odds = classic_odds(snl_rules_default());
    snl_tally tally = {0};
    require(snl_simulate(odds, 2, 1, 0, 500000, &tally, NULL));
    assert_agrees(&tally, 26.330956642, (double[]){0.507911594, 0.492088406}, 2);
    snl_odds_destroy(odds);
}

static void a_seed_gives_one_result_however_the_games_are_shared_out(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    for (int bump = 0; bump < 2; bump++) {
        rules.bump = bump;
        snl_odds *odds = classic_odds(rules);
        snl_tally whole = {0};
        snl_tally parts = {0};
        snl_tally other_seed = {0};
        require(snl_simulate(odds, 3, 5, 0, 1000, &whole, NULL));
        require(snl_simulate(odds, 3, 5, 333, 667, &parts, NULL));
        require(snl_simulate(odds, 3, 5, 0, 333, &parts, NULL));
        require(snl_simulate(odds, 3, 6, 0, 1000, &other_seed, NULL));
        assert_memory_equal(&whole, &parts, sizeof whole);
        assert_memory_not_equal(&whole, &other_seed, sizeof whole);
        snl_odds_destroy(odds);
    }
}

// Checks the forecast of whole games, and of their first finish, against games played here.
static void check_games_for_places(bool bump, snl_finish finish) {
    enum { PLAYERS = 4 };
    snl_rules rules = snl_rules_default();
    rules.finish = finish;
    rules.bump = bump;
    snl_board *board = snl_board_create(30, (snl_jump[]){{4, 16}, {27, 9}}, 2, NULL);
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_forecast *forecast = snl_forecast_create(odds, PLAYERS, SNL_EFFORT_QUICK, NULL);
    const snl_figures *figures = snl_forecast_figures(forecast);
    assert_int_equal(figures->simulated, bump);

    snl_generator random = {11};
    snl_tally tally = {.games = GAMES};
    int median = snl_forecast_rounds(forecast, 0.5);
    double within_median = 0;
    double turns = 0;
    double rounds = 0;
    for (int i = 0; i < GAMES; i++) {
        snl_game game;
        require(snl_game_start(&game, board, &rules, PLAYERS, NULL));
        for (snl_dice dice; snl_game_roll(&game, snl_generator_die(&random), &dice); turns++) {
            uint64_t round = (uint64_t)game.round;
            snl_report report;
            snl_game_play(&game, dice, 0, &report);
            tally.rounds += report.place == 1 ? round : 0;
        }
        tally.wins[game.ranking[0]]++;
        within_median += game.round <= median;
        rounds += game.round;
    }
    assert_agrees(&tally, figures->expected_rounds, figures->win_chance, PLAYERS);
    assert_near(within_median / GAMES, snl_forecast_over_by(forecast, median), 0.05);
    assert_true(snl_forecast_over_by(forecast, median - 1) < 0.5);
    assert_near(figures->turns_per_round, turns / rounds, 0.1);
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

static void games_for_places_last_as_forecast(void **state) {
    (void)state;
    for (snl_finish finish = SNL_FINISH_ALL; finish <= SNL_FINISH_EVERYONE; finish++) {
        check_games_for_places(false, finish);
        check_games_for_places(true, finish);
    }
}

static void chances_under_bump_follow_the_position(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.bump = true;
    rules.overshoot = SNL_OVERSHOOT_WIN;
    snl_board *board = snl_board_create(100, NULL, 0, NULL);
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_game game;
    require(snl_game_start(&game, board, &rules, 2, NULL));
    game.squares[0] = game.turn_start = 97;
    game.squares[1] = 99;
    // A 3 or more wins, a 2 bumps the leader and all but wins, and a 1 loses.
    double chances[SNL_MAX_PLAYERS];
    require(snl_odds_win_chances(odds, &game, SNL_EFFORT_FULL, chances));
    assert_near(chances[0], 5.0 / 6, 0.005);
    assert_near(chances[0] + chances[1], 1, 1e-12);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

static void a_game_that_never_ends_gives_up(void **state) {
    (void)state;
    snl_rules rules = snl_rules_default();
    rules.bump = true;
    rules.sides = 2;
    snl_board *board = snl_board_create(30, (snl_jump[]){{1, 10}, {2, 10}}, 2, NULL);
    snl_odds *odds = snl_odds_create(board, &rules, NULL);
    snl_tally tally = {0};
    snl_error error;
    assert_false(snl_simulate(odds, 2, 0, 0, 1000, &tally, &error));
    assert_int_equal(error.code, SNL_ERROR_GAVE_UP);
    assert_int_equal(tally.games, 0);
    snl_odds_destroy(odds);
    snl_board_destroy(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simulation_agrees_with_the_exact_odds_under_every_rule),
        cmocka_unit_test(many_games_come_very_near_the_exact_odds),
        cmocka_unit_test(a_seed_gives_one_result_however_the_games_are_shared_out),
        cmocka_unit_test(games_for_places_last_as_forecast),
        cmocka_unit_test(chances_under_bump_follow_the_position),
        cmocka_unit_test(a_game_that_never_ends_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
