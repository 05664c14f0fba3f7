#include "solution.h"

#include "refusal.h"
#include "solve.h"

#include <math.h>
#include <stdlib.h>

typedef struct count {
    snl_cast_table casts;
    double throws[]; // by state
} count;

// Counts each landing as a visit, and as a use of the jump there if the piece took it.
static void add_landings(const snl_odds *odds, count *sums, int square, snl_traffic *by_square) {
    const snl_chain *chain = &odds->chain;
    const snl_cast_set *set = snl_policy_casts(&odds->policy, &sums->casts, square);
    for (int bonus = 0; bonus < chain->layers; bonus++) {
        // The throws of a turn that is then undone were still made.
        double throws = sums->throws[snl_chain_state(chain, square, bonus)] /
                        snl_chain_kept(chain, square, bonus);
        for (int i = 0; throws > 0 && i < set->count; i++) {
            snl_move move = snl_move_piece(odds->board, &odds->policy.rules,
                                           (snl_piece){square, square, bonus}, set->casts[i]);
            if (move.landed) {
                by_square[move.landed].visits += throws * set->chances[i];
                by_square[move.landed].jumps += move.jumps ? throws * set->chances[i] : 0;
            }
        }
    }
}

static void follow_jumps(const snl_odds *odds, double *first_taken, snl_traffic *by_square) {
    int last = snl_board_squares(odds->board);
    for (int square = 1; square < last; square++) {
        first_taken[square] = by_square[square].jumps;
        by_square[square].jumps = 0;
    }
    for (int landed = 1; landed < last; landed++) {
        int jumps = snl_board_land(odds->board, landed, odds->policy.rules.chain).jumps;
        for (int square = landed; jumps > 0; jumps--) {
            by_square[square].jumps += first_taken[landed];
            square = snl_board_jump_from(odds->board, square);
            by_square[square].visits += first_taken[landed];
        }
    }
}

bool snl_odds_traffic(const snl_odds *odds, snl_traffic *by_square) {
    return snl_odds_traffic_watched(odds, by_square, NULL, NULL);
}

bool snl_odds_traffic_watched(const snl_odds *odds, snl_traffic *by_square, snl_watcher *watcher,
                              snl_error *error) {
    if (isinf(snl_odds_expected_turns(odds))) {
        return snl_refuse(error, SNL_ERROR_RANGE, 0,
                          "this game is too long for its visits to be counted");
    }
    snl_work work = {.watcher = watcher};
    count *sums = malloc(sizeof *sums + ((size_t)odds->chain.finish + 1) * sizeof(double));
    bool solved = sums && snl_solve_throws(&odds->chain, sums->throws, &work);
    if (solved) {
        int last = snl_board_squares(odds->board);
        snl_cast_table_init(&sums->casts, &odds->policy.rules);
        for (int square = 0; square <= last; square++) {
            by_square[square] = (snl_traffic){0};
        }
        for (int square = 0; square < last; square++) {
            add_landings(odds, sums, square, by_square);
        }
        follow_jumps(odds, sums->throws, by_square); // the throws are spent, and lend their room
    }
    free(sums);
    return solved || snl_work_refuse(&work, error);
}
