#include "tournament.h"

#include "alloc.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct schedule {
    const tournament *plan;
    _Atomic uint64_t next_game;
    _Atomic uint64_t played;
    atomic_bool stopped;
} schedule;

typedef struct table {
    schedule *shared;
    bool reports;
    pthread_t thread;
    snl_tally tally;
    snl_error error;
} table;

static void *play_batches(void *argument) {
    table *own = argument;
    schedule *shared = own->shared;
    const tournament *plan = shared->plan;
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
        if (own->reports) {
            plan->progress(plan->watcher, (double)played / (double)plan->games);
        }
    }
    own->tally = tally;
    return NULL;
}

bool tournament_play(const tournament *plan, snl_tally *tally, snl_error *error) {
    schedule shared = {.plan = plan};
    table *tables = alloc_zeroed((size_t)plan->threads, sizeof *tables);
    tables[0] = (table){.shared = &shared, .reports = plan->progress != NULL};
    int running = 1;
    // A thread that cannot be started only leaves more batches to the others.
    for (; running < plan->threads; running++) {
        tables[running].shared = &shared;
        if (pthread_create(&tables[running].thread, NULL, play_batches, &tables[running]) != 0) {
            break;
        }
    }
    play_batches(&tables[0]);

    *tally = (snl_tally){0};
    for (int i = 0; i < running; i++) {
        if (i > 0) {
            pthread_join(tables[i].thread, NULL);
        }
        tally->games += tables[i].tally.games;
        tally->rounds += tables[i].tally.rounds;
        for (int player = 0; player < plan->players; player++) {
            tally->wins[player] += tables[i].tally.wins[player];
        }
        if (tables[i].error.code != SNL_OK) {
            *error = tables[i].error;
        }
    }
    free(tables);
    return !atomic_load(&shared.stopped);
}
