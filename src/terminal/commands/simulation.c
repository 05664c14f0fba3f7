#include "simulation.h"

#include "alloc.h"
#include "tasks.h"

#include <stdatomic.h>

typedef struct outcome {
    snl_tally tally;
    snl_error error;
} outcome;

typedef struct schedule {
    const simulation *plan;
    _Atomic uint64_t next_game;
    _Atomic uint64_t played;
    atomic_bool stopped;
    outcome *outcomes; // one for each hand
} schedule;

static void play_batches(void *data, int hand) {
    schedule *shared = data;
    outcome *own = &shared->outcomes[hand];
    const simulation *plan = shared->plan;
    snl_tally tally = {0}; // apart from the others', so that no cache line is fought over
    while (!atomic_load(&shared->stopped)) {
        uint64_t first = atomic_fetch_add(&shared->next_game, plan->games_per_batch);
        if (first >= plan->games) {
            break;
        }
        uint64_t left = plan->games - first;
        uint64_t count = left < plan->games_per_batch ? left : plan->games_per_batch;
        if (!snl_simulate_each(plan->odds, plan->players, plan->seed, plan->first_game + first,
                               count, &tally, plan->results ? plan->results + first : NULL,
                               &own->error)) {
            atomic_store(&shared->stopped, true);
        }
        uint64_t played = atomic_fetch_add(&shared->played, count) + count;
        if (hand == 0 && plan->progress) {
            plan->progress(plan->watcher, (double)played / (double)plan->games);
        }
    }
    own->tally = tally;
}

bool simulation_play(const simulation *plan, snl_tally *tally, snl_error *error) {
    outcome *outcomes = alloc_zeroed((size_t)plan->threads, sizeof *outcomes);
    schedule shared = {.plan = plan, .outcomes = outcomes};
    tasks_share(plan->threads, play_batches, &shared);
    *tally = (snl_tally){0};
    for (int i = 0; i < plan->threads; i++) {
        tally->games += outcomes[i].tally.games;
        tally->rounds += outcomes[i].tally.rounds;
        for (int player = 0; player < plan->players; player++) {
            tally->wins[player] += outcomes[i].tally.wins[player];
        }
        if (outcomes[i].error.code != SNL_OK) {
            *error = outcomes[i].error;
        }
    }
    free(outcomes);
    return !atomic_load(&shared.stopped);
}
