#include "class_board.h"

#include <math.h>
#include <snl/generate.h>
#include <snl/odds.h>

enum { BOARDS_TRIED = 8, LEAST_SIDE = 4, MOST_SIDE = 15 };
// A little more than a team makes on a bare board, so that no long snake is needed to slow it. Long
// snakes and ladders make for games that end far too soon or not at all.
static const double SQUARES_PER_TURN = 2.8;
static const double EARLY_SHARE = 0.7; // of the lesson
static const double GOOD_ENOUGH = 0.2;

typedef struct trial {
    snl_board *board;
    int rounds;    // of a typical game
    double misfit; // lower is better
} trial;

static trial try_board(const snl_wish *wish, int teams, double rounds, snl_watcher *watcher,
                       snl_turn_range *possible, snl_error *error) {
    trial made = {snl_generate_watched(wish, possible, watcher, error), 0, INFINITY};
    snl_odds *odds = made.board ? snl_odds_create(made.board, &wish->rules, error) : NULL;
    snl_forecast *forecast =
        odds ? snl_forecast_create(odds, teams, SNL_EFFORT_QUICK, error) : NULL;
    if (forecast) {
        made.rounds = snl_forecast_rounds(forecast, 0.5);
        made.misfit = fabs(made.rounds - rounds) / rounds +
                      snl_forecast_over_by(forecast, (int)(EARLY_SHARE * rounds));
    }
    snl_forecast_destroy(forecast);
    snl_odds_destroy(odds);
    return made;
}

board_design *class_board_create(int teams, int minutes, uint64_t seed, snl_watcher *watcher,
                                 problem *why) {
    double rounds = 60.0 * minutes / CLASS_ROUND_SECONDS;
    snl_wish wish = {.rules = snl_rules_default(), .expected_turns = 1.3 * rounds, .seed = seed};
    wish.rules.ask = SNL_ASK_EVERY;
    wish.rules.overshoot = SNL_OVERSHOOT_WIN; // a right answer always moves the team
    double side = round(sqrt(SQUARES_PER_TURN * wish.expected_turns));
    wish.columns = (int)fmax(LEAST_SIDE, fmin(side, MOST_SIDE));
    wish.squares = wish.columns * wish.columns;
    trial best = {.misfit = INFINITY};
    snl_turn_range possible = {0, INFINITY};
    snl_error error = {.code = SNL_OK};
    for (int i = 0; i < BOARDS_TRIED && best.misfit > GOOD_ENOUGH; i++, wish.seed++) {
        wish.expected_turns = fmax(possible.shortest, fmin(wish.expected_turns, possible.longest));
        trial made = try_board(&wish, teams, rounds, watcher, &possible, &error);
        wish.expected_turns *= made.rounds ? sqrt(rounds / made.rounds) : 1;
        if (made.misfit < best.misfit) {
            trial beaten = best;
            best = made;
            made = beaten;
        }
        snl_board_destroy(made.board);
    }
    if (!best.board) {
        problem_from_engine(why, NULL, 0, &error);
        return NULL;
    }
    board_design *design = design_create(DESIGN_SURPRISE_NAME, best.board);
    design->columns = wish.columns;
    design->rules = wish.rules;
    return design;
}
