#include "solution.h"

#include "chain.h"

#include <math.h>
#include <stdlib.h>

static const double PICK_TIE = 1e-9; // from the rules
static const double ROUNDING = 1e-13;

double snl_reported_mean(double mean) {
    return mean > 1e300 ? INFINITY : mean;
}

static double turns_left_on(const snl_odds *odds, int square) {
    return odds->turns_left[snl_chain_state(&odds->chain, snl_piece_on(square))];
}

static bool solve_under(snl_odds *odds, const snl_policy *policy, snl_work *work) {
    snl_chain_free(&odds->chain);
    return snl_chain_build(&odds->chain, policy, work) &&
           snl_solve_turns_left(&odds->chain, odds->turns_left, work);
}

// Policy iteration, from "always the larger die". Doubles force every move now and then, so any
// policy can finish wherever the best one can.
static bool find_pick_values(snl_odds *odds, snl_work *work) {
    enum { MOST_ITERATIONS = 200 }; // only rounding could keep it going so long
    snl_policy trial = odds->policy;
    trial.rules.triple = SNL_TRIPLE_OFF;
    trial.tie = ROUNDING;
    int last = snl_board_squares(odds->board);
    bool improved = true;
    for (int i = 0; improved && i < MOST_ITERATIONS; i++) {
        if (!solve_under(odds, &trial, work)) {
            return false;
        }
        improved = i == 0;
        for (int square = 0; square <= last; square++) {
            double turns = turns_left_on(odds, square);
            improved |= turns < odds->pick_values[square] * (1 - 10 * ROUNDING);
            odds->pick_values[square] = turns;
        }
    }
    return true;
}

static bool work_out(snl_odds *odds, const snl_board *board, const snl_rules *rules,
                     snl_work *work) {
    size_t squares = (size_t)snl_board_squares(board) + 1;
    odds->board = snl_board_copy(board);
    odds->pick_values = calloc(squares, sizeof(double));
    odds->turns_left = calloc(squares * (SNL_TRIPLE_THROW + 1), sizeof(double));
    odds->policy = (snl_policy){odds->board, *rules, odds->pick_values, PICK_TIE};
    return odds->board && odds->pick_values && odds->turns_left &&
           (rules->dice != SNL_DICE_PICK || find_pick_values(odds, work)) &&
           solve_under(odds, &odds->policy, work);
}

snl_odds *snl_odds_create(const snl_board *board, const snl_rules *rules, snl_error *error) {
    return snl_odds_create_watched(board, rules, NULL, error);
}

snl_odds *snl_odds_create_watched(const snl_board *board, const snl_rules *rules,
                                  snl_watcher *watcher, snl_error *error) {
    snl_game opening;
    if (!snl_game_start(&opening, board, rules, 1, error)) {
        return NULL;
    }
    snl_odds *odds = calloc(1, sizeof *odds);
    snl_work work = {.watcher = watcher};
    if (odds && work_out(odds, board, rules, &work)) {
        return odds;
    }
    snl_odds_destroy(odds);
    snl_work_refuse(&work, error);
    return NULL;
}

void snl_odds_destroy(snl_odds *odds) {
    if (odds) {
        snl_board_destroy(odds->board);
        snl_chain_free(&odds->chain);
        free(odds->pick_values);
        free(odds->turns_left);
        free(odds);
    }
}

double snl_odds_expected_turns(const snl_odds *odds) {
    return snl_reported_mean(odds->turns_left[odds->chain.start]);
}

double snl_odds_turns_left(const snl_odds *odds, int square) {
    if (square < 0 || square > snl_board_squares(odds->board)) {
        return NAN;
    }
    return snl_reported_mean(turns_left_on(odds, square));
}

static bool are_two_faces(const snl_odds *odds, snl_dice dice) {
    for (int i = 0; i < 2; i++) {
        if (dice.count != 2 || dice.faces[i] < 1 || dice.faces[i] > odds->policy.rules.sides) {
            return false;
        }
    }
    return true;
}

int snl_odds_best_pick(const snl_odds *odds, const snl_game *game, snl_dice dice) {
    return game->over || !are_two_faces(odds, dice)
               ? 0
               : snl_policy_pick(&odds->policy, game->squares[game->turn], dice);
}

bool snl_odds_is_best_pick(const snl_odds *odds, const snl_game *game, snl_dice dice, int pick) {
    if (game->over || !are_two_faces(odds, dice) || (pick != 0 && pick != 1)) {
        return false;
    }
    return !snl_game_has_choice(game, dice) || pick == snl_odds_best_pick(odds, game, dice) ||
           snl_policy_ties(&odds->policy, game->squares[game->turn], dice);
}
