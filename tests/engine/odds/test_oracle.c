// The odds of small random games against a plain reckoning that shares nothing with them but the
// engine: it carries each whole position forward through snl_game_apply, a throw at a time.
#include "cases.h"
#include "testing.h"

#include <math.h>
#include <snl/odds.h>

enum { SQUARES = 14, TURNS = 700, GAMES = 200 };
// A place is a square, plus ASLEEP for a piece that must miss its next turn, plus PER_NUDGE for
// each nudge that it holds.
enum { ASLEEP = SQUARES + 1, PER_NUDGE = 2 * ASLEEP, PLACES = (SNL_MAX_NUDGES + 1) * PER_NUDGE };

typedef struct reckoning {
    double left[TURNS + 1]; // the chance of not having finished after each turn
    snl_traffic traffic[SQUARES + 1];
    snl_workload workload;
} reckoning;

typedef struct outcome {
    snl_report report;
    double chance;
    int bonus_throws;
    bool chose;
} outcome;

typedef struct trial {
    snl_board *board;
    snl_odds *odds;
    snl_game opening;
} trial;

static double chance_of(const snl_rules *rules, snl_answer answer) {
    return (answer == SNL_ANSWER_RIGHT ? rules->right : 100 - rules->right) / 100.0;
}

static int list_outcomes(const snl_odds *odds, snl_game lone, outcome *outcomes) {
    int dice_count = snl_game_dice_count(&lone);
    int sides = lone.rules.sides;
    int throws = dice_count == 2 ? sides * sides : sides;
    int count = 0;
    for (int i = 0; i < throws; i++) {
        snl_dice dice = {dice_count, {i % sides + 1, i / sides + 1}};
        snl_choice best = snl_odds_best_choice(odds, &lone, dice);
        bool asks = snl_game_asks_after(&lone, dice, best);
        for (snl_answer answer = SNL_ANSWER_RIGHT; answer <= SNL_ANSWER_RIGHT + (unsigned)asks;
             answer++) {
            snl_game game = lone;
            outcome *next = &outcomes[count++];
            require(snl_game_apply(&game, (snl_command){dice, best.pick, answer, best.nudge},
                                   &next->report));
            next->chance = (asks ? chance_of(&lone.rules, answer) : 1) / throws;
            next->bonus_throws = game.bonus_throws;
            next->chose =
                snl_game_has_choice(&lone, dice) ||
                (lone.nudges[0] && (lone.squares[0] || lone.rules.start != SNL_START_SIX));
        }
    }
    return count;
}

static void add_workload(snl_workload *sum, snl_workload part, double mass) {
    sum->throws += mass * part.throws;
    sum->choices += mass * part.choices;
    sum->questions += mass * part.questions;
    sum->squares += mass * part.squares;
}

static snl_workload workload_of(outcome made) {
    snl_report report = made.report;
    int squares = report.outcome == SNL_BOUNCED ? report.steps : abs(report.landed - report.from);
    return (snl_workload){1, made.chose, report.answer != SNL_ANSWER_NONE,
                          report.landed ? squares : 0};
}

static void count_traffic(reckoning *sums, const snl_board *board, snl_report report, double mass) {
    sums->traffic[report.landed].visits += report.landed ? mass : 0;
    for (int square = report.landed; report.jumps > 0; report.jumps--) {
        sums->traffic[square].jumps += mass;
        square = snl_board_jump_from(board, square);
        sums->traffic[square].visits += mass;
    }
}

// Adds where one whole turn from that position ends to `ends`. No rule counts past two bonus
// throws.
static void reckon_turn(const snl_odds *odds, snl_game lone, double *ends, reckoning *sums) {
    if (lone.must_miss[0]) {
        ends[lone.squares[0] + PER_NUDGE * lone.nudges[0]] = 1;
        return;
    }
    static outcome outcomes[3][PLACES][128];
    int counts[3][PLACES] = {{0}};
    double now[3][PLACES] = {{0}};
    now[lone.bonus_throws < 2 ? lone.bonus_throws : 2]
       [lone.squares[0] + PER_NUDGE * lone.nudges[0]] = 1;
    // A turn that all but never ends leaves `ends` short, and its game is passed over.
    int laps = 0;
    for (double going = 1; going > 1e-16 && laps < 500; laps++) {
        double again[3][PLACES] = {{0}};
        going = 0;
        for (int each = 0; each < 3 * PLACES; each++) {
            int bonus = lone.bonus_throws = each % 3;
            int place = each / 3;
            lone.squares[0] = place % PER_NUDGE;
            lone.nudges[0] = place / PER_NUDGE;
            if (now[bonus][place] > 0 && !counts[bonus][place]) {
                counts[bonus][place] = list_outcomes(odds, lone, outcomes[bonus][place]);
            }
            for (int i = 0; i < counts[bonus][place]; i++) {
                outcome made = outcomes[bonus][place][i];
                double mass = now[bonus][place] * made.chance;
                int to = made.report.to + PER_NUDGE * made.report.nudges;
                if (made.report.again) {
                    again[made.bonus_throws < 2 ? made.bonus_throws : 2][to] += mass;
                    going += mass;
                } else {
                    ends[to + (made.report.skipped[0] ? ASLEEP : 0)] += mass;
                }
                count_traffic(sums, lone.board, made.report, mass);
                add_workload(&sums->workload, workload_of(made), mass);
            }
        }
        memcpy(now, again, sizeof now);
    }
    ends[lone.turn_start] += laps == 500;
}

static snl_game alone(const snl_game *game, int player) {
    snl_game lone = *game;
    lone.players = 1;
    lone.turn = 0;
    lone.squares[0] = game->squares[player];
    lone.must_miss[0] = game->must_miss[player];
    lone.nudges[0] = game->nudges[player];
    if (player != game->turn) {
        lone.turn_start = lone.squares[0];
        lone.bonus_throws = 0;
    }
    return lone;
}

static void reckon(const snl_odds *odds, snl_game lone, reckoning *sums) {
    static reckoning each_turn[PLACES];
    double steps[PLACES][PLACES] = {{0}};
    double begun[PLACES] = {0}; // turns, in the whole game
    int goal = snl_board_goal(lone.board);
    memset(each_turn, 0, sizeof each_turn);
    *sums = (reckoning){.left = {1}};
    double now[PLACES] = {0};
    reckon_turn(odds, lone, now, sums);
    for (int turn = 1; turn <= TURNS; turn++) {
        double next[PLACES] = {0};
        for (int home = goal; home < PLACES; home += PER_NUDGE) {
            now[home] = 0;
        }
        for (int from = 0; from < PLACES; from++) {
            if (now[from] > 0 && begun[from] == 0) {
                lone.squares[0] = lone.turn_start = from % ASLEEP;
                lone.must_miss[0] = from % PER_NUDGE >= ASLEEP;
                lone.nudges[0] = from / PER_NUDGE;
                lone.bonus_throws = 0;
                reckon_turn(odds, lone, steps[from], &each_turn[from]);
            }
            begun[from] += now[from];
            sums->left[turn] += now[from];
            for (int to = 0; now[from] > 0 && to < PLACES; to++) {
                next[to] += now[from] * steps[from][to];
            }
        }
        memcpy(now, next, sizeof now);
    }
    for (int from = 0; from < PLACES; from++) {
        add_workload(&sums->workload, each_turn[from].workload, begun[from]);
        for (int to = 0; to <= SQUARES; to++) {
            sums->traffic[to].visits += begun[from] * each_turn[from].traffic[to].visits;
            sums->traffic[to].jumps += begun[from] * each_turn[from].traffic[to].jumps;
        }
    }
}

// Runs `check` on random games that are short enough to reckon to their end.
static void for_random_games(uint64_t seed, bool picking,
                             void (*check)(const trial *, snl_generator *)) {
    snl_generator random = {seed};
    for (int done = 0; done < GAMES;) {
        trial game = {.board = cases_random_special_board(&random, SQUARES)};
        snl_rules rules = cases_random_lesson_rules(&random);
        rules.bump = false;
        rules.nudges = !picking && done % 3 == 0 ? cases_random(&random, 1, SNL_MAX_NUDGES) : 0;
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
    snl_workload workload;
    require(snl_odds_workload(game->odds, &workload, NULL, NULL));
    assert_near(workload.throws, sums.workload.throws, 1e-9);
    assert_near(workload.choices, sums.workload.choices, 1e-9);
    assert_near(workload.questions, sums.workload.questions, 1e-9);
    assert_near(workload.squares, sums.workload.squares, 1e-8);
}

static void a_lone_piece_is_as_reckoned(void **state) {
    (void)state;
    for_random_games(1, false, check_lone_piece);
}

// Plays on with random picks, stopping in the middle of a turn if it comes to one.
static snl_game random_position(snl_game game, snl_generator *random) {
    int depth = cases_random(random, 0, 2);
    for (int throws = 0; throws < 12 && !(game.mid_turn && game.bonus_throws == depth); throws++) {
        snl_game next = game;
        snl_report report;
        snl_game_apply(&next, cases_random_command(random, &next), &report);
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

static double turns_after(const snl_odds *odds, snl_game lone, snl_dice dice, int pick) {
    double turns = 0;
    for (snl_answer answer = SNL_ANSWER_RIGHT; answer <= SNL_ANSWER_WRONG; answer++) {
        snl_game next = lone;
        snl_report report;
        require(snl_game_apply(&next, (snl_command){dice, pick, answer, 0}, &report));
        int ended = next.round - lone.round + next.over;
        turns += chance_of(&lone.rules, answer) * (ended + snl_odds_turns_left(odds, report.to));
    }
    return turns;
}

// A policy is the best when no single pick improves on the turns that it leaves.
static void check_picks(const trial *game, snl_generator *random) {
    (void)random;
    snl_game lone = alone(&game->opening, 0);
    lone.rules.triple = SNL_TRIPLE_OFF;
    const snl_odds *odds = game->odds;
    snl_odds *plain = snl_odds_create(game->board, &lone.rules, NULL);
    require(plain);
    for (int square = 1; square <= snl_board_squares(game->board); square++) {
        lone.squares[0] = square;
        for (int larger = 2; square != snl_board_goal(game->board) && larger <= lone.rules.sides;
             larger++) {
            for (int smaller = 1; smaller < larger; smaller++) {
                snl_dice dice = {2, {smaller, larger}};
                int best = !(turns_after(plain, lone, dice, 0) <
                             turns_after(plain, lone, dice, 1) * (1 - 1e-9));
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
