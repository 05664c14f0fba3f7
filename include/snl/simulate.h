// Plays many games at random, as the computer would, and counts who finishes first.
#ifndef SNL_SIMULATE_H
#define SNL_SIMULATE_H

#include <snl/odds.h>

#ifdef __cplusplus
extern "C" {
#endif

// Whole numbers, so that tallies add up to the same result in any order.
typedef struct snl_tally {
    uint64_t games;
    uint64_t rounds;                // in total, until each game's first finish
    uint64_t wins[SNL_MAX_PLAYERS]; // by seat
} snl_tally;

// Adds to `tally` the `count` games numbered from `first`. A game depends only on the seed and its
// number, so threads may share out the numbers, each with a tally of its own. Fails when `players`
// is out of range, memory runs out, or a game reaches SNL_MAX_UNWATCHED_THROWS.
bool snl_simulate(const snl_odds *odds, int players, uint64_t seed, uint64_t first, uint64_t count,
                  snl_tally *tally, snl_error *error);

typedef struct snl_game_result {
    int rounds; // until the first finish
    int winner; // the seat, from 0
} snl_game_result;

// The same, and it also fills one item of `results`, unless that is NULL, for each game that ends.
bool snl_simulate_each(const snl_odds *odds, int players, uint64_t seed, uint64_t first,
                       uint64_t count, snl_tally *tally, snl_game_result *results,
                       snl_error *error);

#ifdef __cplusplus
}
#endif

#endif
