// The odds of small random games against a plain reckoning that shares nothing with them but the
// engine: it carries each whole position forward through snl_game_play, a throw at a time.
#include "cases.h"
#include "testing.h"

#include <math.h>
#include <snl/odds.h>

enum { SQUARES = 14, TURNS = 700, GAMES = 120 };

typedef struct reckoning {
    double left[TURNS + 1]; // the chance of not having finished after each turn
    snl_traffic traffic[SQUARES + 1];
} reckoning;

typedef struct outcome {
    snl_report report;
    double chance;
} outcome;

typedef struct trial {
    snl_board *board;
    snl_odds *odds;
    snl_game opening;
} trial;

static int list_outcomes(const snl_odds *odds, snl_game lone, outcome *outcomes) {
    int dice_count = snl_game_dice_count(&lone);
    int sides = lone.rules.sides;
    int count = dice_count == 2 ? sides * sides : sides;
    for (int i = 0; i < count; i++) {
        snl_dice dice = {dice_count, {i % sides + 1, i / sides + 1}};
        snl_game game = lone;
        outcomes[i].chance = 1.0 / count;
        require(
            snl_game_play(&game, dice, snl_odds_best_pick(odds, &game, dice), &outcomes[i].report));
    }
    return count;
}

static void count_traffic(reckoning *sums, const snl_board *board, snl_report report, double mass) {
    sums->traffic[report.landed].visits += report.landed ? mass : 0;
    for (int square = report.landed; report.jumps > 0; report.jumps--) {
        sums->traffic[square].jumps += mass;
        square = snl_board_jump_from(board, square);
        sums->traffic[square].visits += mass;
    }
}

// Adds where one whole turn from that position ends to `ends`.
static void reckon_turn(const snl_odds *odds, snl_game lone, double *ends, reckoning *sums) {
    double now[SQUARES + 1] = {0};
    now[lone.squares[0]] = 1;
    for (double going = 1; going > 1e-15; lone.bonus_throws++) {
        double again[SQUARES + 1] = {0};
        going = 0;
        for (int square = 0; square <= SQUARES; square++) {
            outcome outcomes[64];
            lone.squares[0] = square;
            int count = now[square] > 0 ? list_outcomes(odds, lone, outcomes) : 0;
            for (int i = 0; i < count; i++) {
                double mass = now[square] * outcomes[i].chance;
                (outcomes[i].report.again ? again : ends)[outcomes[i].report.to] += mass;
                going += outcomes[i].report.again ? mass : 0;
                count_traffic(sums, lone.board, outcomes[i].report, mass);
            }
        }
        memcpy(now, again, sizeof now);
    }
}

static snl_game alone(const snl_game *game, int player) {
    snl_game lone = *game;
    lone.players = 1;
    lone.turn = 0;
    lone.squares[0] = game->squares[player];
    if (player != game->turn) {
        lone.turn_start = lone.squares[0];
        lone.bonus_throws = 0;
    }
    return lone;
}

static void reckon(const snl_odds *odds, snl_game lone, reckoning *sums) {
    static reckoning each_turn[SQUARES];
    double steps[SQUARES][SQUARES + 1] = {{0}};
    int last = snl_board_squares(lone.board);
    memset(each_turn, 0, sizeof each_turn);
    *sums = (reckoning){.left = {1}};
    double now[SQUARES + 1] = {0};
    reckon_turn(odds, lone, now, sums);
    for (int square = 0; square < last; square++) {
        lone.squares[0] = lone.turn_start = square;
        lone.bonus_throws = 0;
        reckon_turn(odds, lone, steps[square], &each_turn[square]);
    }
    for (int turn = 1; turn <= TURNS; turn++) {
        double next[SQUARES + 1] = {0};
        for (int from = 0; from < last; from++) {
            sums->left[turn] += now[from];
            for (int to = 0; to <= last; to++) {
                next[to] += now[from] * steps[from][to];
                sums->traffic[to].visits += now[from] * each_turn[from].traffic[to].visits;
                sums->traffic[to].jumps += now[from] * each_turn[from].traffic[to].jumps;
            }
        }
        memcpy(now, next, sizeof now);
    }
}

// Runs `check` on random games that are short enough to reckon to their end.
static void for_random_games(uint64_t seed, bool picking,
                             void (*check)(const trial *, snl_generator *)) {
    snl_generator random = {seed};
    for (int done = 0; done < GAMES;) {
        trial game = {.board = cases_random_board(&random, SQUARES)};
        snl_rules rules = cases_random_rules(&random);
        rules.bump = false;
        rules.dice = picking ? SNL_DICE_PICK : rules.dice;
        if (snl_game_start(&game.opening, game.board, &rules, cases_random(&random, 2, 4), NULL)) {
            game.odds = snl_odds_create(game.board, &rules, NULL);
            require(game.odds);
            reckoning sums;
            reckon(game.odds, alone(&game.opening, 0), &sums);
            if (sums.left[TURNS] < 1e-16) {
                check(&game, &random);
                done++;
            }
        }
        snl_odds_destroy(game.odds);
        snl_board_destroy(game.board);
    }
}

static void check_lone_piece(const trial *game, snl_generator *random) {
    (void)random;
    reckoning sums;
    reckon(game->odds, alone(&game->opening, 0), &sums);
    double mean = 0;
    int fewest = 0;
    int p95 = 0;
    for (int turn = 0; turn <= TURNS; turn++) {
        mean += sums.left[turn];
        fewest += sums.left[turn] > 1 - 1e-13;
        p95 += sums.left[turn] > 0.05;
    }
    snl_forecast *forecast = snl_forecast_create(game->odds, 1, SNL_EFFORT_FULL, NULL);
    assert_near(snl_odds_expected_turns(game->odds), mean, 1e-10 * mean);
    assert_int_equal(snl_forecast_figures(forecast)->fewest_turns, fewest);
    assert_int_equal(snl_forecast_figures(forecast)->p95_turns, p95);
    for (int turn = 0; turn <= TURNS; turn++) {
        assert_near(snl_forecast_over_by(forecast, turn), 1 - sums.left[turn], 1e-10);
    }
    snl_forecast_destroy(forecast);

    snl_traffic traffic[SQUARES + 1];
    require(snl_odds_traffic(game->odds, traffic));
    for (int square = 0; square <= snl_board_squares(game->board); square++) {
        assert_near(traffic[square].visits, sums.traffic[square].visits, 1e-9);
        assert_near(traffic[square].jumps, sums.traffic[square].jumps, 1e-9);
    }
}

static void a_lone_piece_is_as_reckoned(void **state) {
    (void)state;
    for_random_games(1, false, check_lone_piece);
}

// Plays on with random picks, stopping in the middle of a turn if it comes to one.
static snl_game random_position(snl_game game, snl_generator *random) {
    int depth = cases_random(random, 1, 2);
    for (int throws = 0; throws < 12 && game.bonus_throws < depth; throws++) {
        snl_game next = game;
        snl_dice dice;
        snl_report report;
        snl_game_roll(&next, snl_generator_die(random), &dice);
        snl_game_play(&next, dice, cases_random(random, 0, 1), &report);
        game = next.ranked ? game : next;
    }
    return game;
}

static void check_win_chances(const trial *game, snl_generator *random) {
    static reckoning sums[SNL_MAX_PLAYERS];
    snl_game position = random_position(game->opening, random);
    int players = position.players;
    for (int i = 0; i < players; i++) {
        reckon(game->odds, alone(&position, (position.turn + i) % players), &sums[i]);
    }
    double full[SNL_MAX_PLAYERS];
    double quick[SNL_MAX_PLAYERS];
    require(snl_odds_win_chances(game->odds, &position, SNL_EFFORT_FULL, full));
    require(snl_odds_win_chances(game->odds, &position, SNL_EFFORT_QUICK, quick));
    for (int i = 0; i < players; i++) {
        double wins = 0;
        for (int turn = 1; turn <= TURNS; turn++) {
            double chance = sums[i].left[turn - 1] - sums[i].left[turn];
            for (int other = 0; other < players; other++) {
                chance *= other == i ? 1 : sums[other].left[other < i ? turn : turn - 1];
            }
            wins += chance;
        }
        assert_near(full[(position.turn + i) % players], wins, 1e-10);
        assert_near(quick[(position.turn + i) % players], wins, 1e-3);
    }
}

static void chances_from_any_position_are_as_reckoned(void **state) {
    (void)state;
    for_random_games(2, false, check_win_chances);
}

// A policy is the best when no single pick improves on the turns that it leaves.
static void check_picks(const trial *game, snl_generator *random) {
    (void)random;
    snl_game lone = alone(&game->opening, 0);
    lone.rules.triple = SNL_TRIPLE_OFF;
    const snl_odds *odds = game->odds;
    snl_odds *plain = snl_odds_create(game->board, &lone.rules, NULL);
    require(plain);
    for (int square = 1; square < snl_board_squares(game->board); square++) {
        lone.squares[0] = square;
        for (int larger = 2; larger <= lone.rules.sides; larger++) {
            for (int smaller = 1; smaller < larger; smaller++) {
                snl_dice dice = {2, {smaller, larger}};
                double after[2];
                for (int pick = 0; pick < 2; pick++) {
                    snl_game next = lone;
                    snl_report report;
                    require(snl_game_play(&next, dice, pick, &report));
                    after[pick] = snl_odds_turns_left(plain, report.to);
                }
                int best = !(after[0] < after[1] * (1 - 1e-9));
                assert_int_equal(snl_odds_best_pick(odds, &lone, dice), best);
                assert_int_equal(snl_odds_best_pick(odds, &lone, (snl_dice){2, {larger, smaller}}),
                                 !best);
            }
        }
    }
    snl_odds_destroy(plain);
}

static void the_computer_picks_the_fewest_turns_and_ignores_triples(void **state) {
    (void)state;
    for_random_games(3, true, check_picks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_piece_is_as_reckoned),
        cmocka_unit_test(chances_from_any_position_are_as_reckoned),
        cmocka_unit_test(the_computer_picks_the_fewest_turns_and_ignores_triples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
