// Simulates many games on several threads.
#ifndef SIMULATION_H
#define SIMULATION_H

#include <snl/simulate.h>

typedef struct simulation {
    const snl_odds *odds;
    int players;
    uint64_t seed;
    uint64_t games;
    uint64_t games_per_batch; // what a thread takes at a time
    int threads;
    // May be NULL. Called on the caller's thread, between its batches.
    void (*progress)(void *watcher, double share_done);
    void *watcher;
    uint64_t first_game;
    // May be NULL. Room for each game's result. After a failure, all before the first game that
    // failed are filled in.
    snl_game_result *results;
} simulation;

// The tally does not depend on `threads` or `games_per_batch`. Fails as snl_simulate does.
bool simulation_play(const simulation *plan, snl_tally *tally, snl_error *error);

#endif
