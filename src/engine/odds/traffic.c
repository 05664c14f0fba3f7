// What a lone piece's game adds up to, square by square and in all.
#include "solution.h"

#include "chain.h"
#include "refusal.h"

#include <math.h>
#include <snl/steps.h>
#include <stdlib.h>

// The landings on one square that go on by its jump.
typedef struct take_offs {
    double count;
    int jumps;
} take_offs;

typedef struct census {
    const snl_odds *odds;
    snl_cast_table *casts;
    snl_workload workload;
    snl_traffic *by_square; // NULL when only the workload is wanted
    take_offs *from_square;
    double throws[]; // by state
} census;

static void count_throws(census *sums, snl_piece piece, double throws, const snl_cast_set *set) {
    const snl_policy *policy = &sums->odds->policy;
    sums->workload.throws += throws;
    if (snl_may_nudge(&policy->rules, piece, (snl_cast){0}, 1)) {
        sums->workload.choices += throws;
    } else if (snl_may_choose(&policy->rules, piece.square)) {
        sums->workload.choices += throws * (1 - 1.0 / policy->rules.sides);
    }
    for (int i = 0; i < set->count; i++) {
        snl_move move = snl_move_piece(policy->board, &policy->rules, piece, set->casts[i]);
        double count = throws * set->chances[i];
        sums->workload.questions += move.asked ? count : 0;
        if (move.landed) {
            int squares =
                move.outcome == SNL_BOUNCED ? set->casts[i].steps : abs(move.landed - piece.square);
            sums->workload.squares += count * squares;
        }
        if (move.landed && sums->by_square) {
            sums->by_square[move.landed].visits += count;
        }
        if (move.jumps && sums->by_square) {
            take_offs *taken = &sums->from_square[move.landed];
            *taken = (take_offs){taken->count + count, move.jumps};
        }
    }
}

static bool count_states(census *sums, snl_work *work) {
    const snl_chain *chain = &sums->odds->chain;
    const snl_policy *policy = &sums->odds->policy;
    snl_cast_table_init(sums->casts, &policy->rules);
    for (int state = 0; state < chain->finish && !work->stopped; state++) {
        snl_piece piece = chain->rows[state].piece;
        if (sums->throws[state] > 0 && !piece.must_miss) {
            const snl_cast_set *set =
                snl_policy_casts(policy, sums->casts, piece.square, piece.nudges);
            // The throws of a turn that is then undone were still made.
            count_throws(sums, piece, sums->throws[state] / snl_chain_kept(chain, piece), set);
            snl_work_count(work, SNL_STEPS_PER_MOVE * set->count + snl_policy_steps(policy));
        }
    }
    return !work->stopped;
}

static void count_jumps(census *sums, int landed) {
    take_offs taken = sums->from_square[landed];
    snl_game lone = {.board = sums->odds->board, .rules = sums->odds->policy.rules};
    snl_steps steps = snl_steps_of(&lone, &(snl_report){.landed = landed, .jumps = taken.jumps});
    for (snl_step step; snl_steps_next(&steps, &step);) {
        if (snl_step_is_jump(step)) {
            sums->by_square[step.from].jumps += taken.count;
            sums->by_square[step.to].visits += taken.count;
        }
    }
}

static bool take_census(const snl_odds *odds, snl_traffic *by_square, snl_workload *workload,
                        snl_watcher *watcher, snl_error *error) {
    if (isinf(snl_odds_expected_turns(odds))) {
        return snl_refuse_plainly(error, SNL_REASON_ENDLESS);
    }
    int last = snl_board_squares(odds->board);
    snl_work work = {.watcher = watcher};
    census *sums = calloc(1, sizeof *sums + ((size_t)odds->chain.finish + 1) * sizeof(double));
    take_offs *from_square = calloc((size_t)last + 1, sizeof *from_square);
    snl_cast_table *casts = malloc(sizeof *casts);
    bool counted =
        sums && from_square && casts && snl_solve_throws(&odds->chain, sums->throws, &work);
    if (counted) {
        sums->odds = odds;
        sums->casts = casts;
        sums->by_square = by_square;
        sums->from_square = from_square;
        for (int square = 0; by_square && square <= last; square++) {
            by_square[square] = (snl_traffic){0};
        }
        counted = count_states(sums, &work);
        for (int square = 1; by_square && square <= last; square++) {
            if (from_square[square].jumps) {
                count_jumps(sums, square);
            }
        }
        *workload = sums->workload;
    }
    free(sums);
    free(casts);
    free(from_square);
    return counted || snl_work_refuse(&work, error);
}

bool snl_odds_traffic(const snl_odds *odds, snl_traffic *by_square) {
    return snl_odds_traffic_watched(odds, by_square, NULL, NULL);
}

bool snl_odds_traffic_watched(const snl_odds *odds, snl_traffic *by_square, snl_watcher *watcher,
                              snl_error *error) {
    return take_census(odds, by_square, &(snl_workload){0}, watcher, error);
}

bool snl_odds_workload(const snl_odds *odds, snl_workload *workload, snl_watcher *watcher,
                       snl_error *error) {
    return take_census(odds, NULL, workload, watcher, error);
}
