#include "solution.h"

#include "chain.h"

#include <math.h>
#include <stdlib.h>

static const double TIE = 1e-9; // from the rules
static const double ROUNDING = 1e-13;

double snl_reported_mean(double mean) {
    return mean > 1e300 ? INFINITY : mean;
}

static double turns_left_on(const snl_odds *odds, int square, int nudges) {
    return odds->turns_left[snl_chain_state(&odds->chain, snl_piece_on(square, nudges))];
}

static bool solve_under(snl_odds *odds, const snl_policy *policy, snl_work *work) {
    snl_chain_free(&odds->chain);
    return snl_chain_build(&odds->chain, policy, work) &&
           snl_solve_turns_left(&odds->chain, odds->turns_left, work);
}

// Policy iteration, from a policy that can finish wherever the best one can. "Always the larger
// die" is one, since doubles force every move now and then. Nothing forces a nudge, so with those
// it begins by trying them all.
static bool find_choice_values(snl_odds *odds, snl_work *work) {
    enum { MOST_ITERATIONS = 200 }; // only rounding could keep it going so long
    snl_policy trial = odds->policy;
    trial.rules.triple = SNL_TRIPLE_OFF;
    trial.tie = ROUNDING;
    trial.aimless = trial.rules.nudges > 0;
    int last = snl_board_squares(odds->board);
    bool improved = true;
    for (int i = 0; improved && i < MOST_ITERATIONS; i++) {
        if (!solve_under(odds, &trial, work)) {
            return false;
        }
        improved = i == 0;
        for (int square = 0; square <= last; square++) {
            for (int nudges = 0; nudges < odds->chain.nudge_counts; nudges++) {
                double *value =
                    &odds->choice_values[snl_policy_index(&trial.rules, square, nudges)];
                double turns = turns_left_on(odds, square, nudges);
                improved |= turns < *value * (1 - 10 * ROUNDING);
                *value = turns;
            }
        }
        trial.aimless = false;
    }
    return true;
}

static bool work_out(snl_odds *odds, const snl_board *board, const snl_rules *rules,
                     snl_work *work) {
    size_t places = ((size_t)snl_board_squares(board) + 1) * (size_t)snl_nudge_counts(rules);
    bool chooses = rules->dice == SNL_DICE_PICK || rules->nudges;
    odds->board = snl_board_copy(board);
    odds->choice_values = calloc(places, sizeof(double));
    odds->turns_left = calloc(places * (SNL_TRIPLE_THROW + 1), sizeof(double));
    odds->policy = (snl_policy){odds->board, *rules, odds->choice_values, TIE, false};
    if (!odds->board || !odds->choice_values || !odds->turns_left ||
        (chooses && !find_choice_values(odds, work)) || !solve_under(odds, &odds->policy, work)) {
        return false;
    }
    for (int square = 0; !chooses && square <= snl_board_squares(board); square++) {
        odds->choice_values[square] = turns_left_on(odds, square, 0);
    }
    return true;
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
        free(odds->choice_values);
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
    return snl_reported_mean(turns_left_on(odds, square, odds->policy.rules.nudges));
}

static bool can_play(const snl_game *game, snl_dice dice, snl_choice choice) {
    snl_game trial = *game;
    return snl_game_apply(&trial, (snl_command){dice, choice.pick, SNL_ANSWER_RIGHT, choice.nudge},
                          &(snl_report){0});
}

snl_choice snl_odds_best_choice(const snl_odds *odds, const snl_game *game, snl_dice dice) {
    return can_play(game, dice, (snl_choice){0})
               ? snl_policy_choose(&odds->policy, snl_piece_of(game, game->turn), dice)
               : (snl_choice){0};
}

double snl_odds_turns_after(const snl_odds *odds, const snl_game *game, snl_dice dice,
                            snl_choice choice) {
    if ((choice.pick != 0 && choice.pick != 1) || !can_play(game, dice, choice)) {
        return NAN;
    }
    snl_cast cast = snl_cast_nudged(snl_cast_from(&game->rules, dice, choice.pick), choice.nudge);
    return snl_policy_turns_after(&odds->policy, snl_piece_of(game, game->turn), cast);
}

bool snl_odds_is_best_choice(const snl_odds *odds, const snl_game *game, snl_dice dice,
                             snl_choice choice) {
    double turns = snl_odds_turns_after(odds, game, dice, choice);
    double fewest = snl_odds_turns_after(odds, game, dice, snl_odds_best_choice(odds, game, dice));
    return !isnan(turns) && !snl_policy_is_fewer(&odds->policy, fewest, turns);
}

int snl_odds_best_pick(const snl_odds *odds, const snl_game *game, snl_dice dice) {
    return snl_odds_best_choice(odds, game, dice).pick;
}

bool snl_odds_is_best_pick(const snl_odds *odds, const snl_game *game, snl_dice dice, int pick) {
    bool best = false;
    for (int nudge = -1; nudge <= 1 && dice.count == 2; nudge++) {
        best |= snl_odds_is_best_choice(odds, game, dice, (snl_choice){pick, nudge});
    }
    return best;
}
