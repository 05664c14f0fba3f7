// Slow work, such as drawing a board or solving its odds, off the thread that answers the player.
#ifndef WORKERS_H
#define WORKERS_H

#include <stdbool.h>

typedef struct workers workers;
typedef struct job job;

// A finished job wakes the event loop.
workers *workers_create(void);
// Every job must have been collected or abandoned.
void workers_destroy(workers *spent);
// Blocks until nothing is queued or running.
void workers_wait(workers *pool);

// `run` gets `data` on another thread, and must share nothing with this one that can change.
job *job_start(workers *pool, void (*run)(void *data), void *data);
// When the job has finished: ends it, sets it to NULL and returns its data. Otherwise NULL.
void *job_collect(job **started);
// Gives up on a job, which may be NULL. `discard` gets its data, on any thread, once that is safe.
void job_abandon(job **started, void (*discard)(void *data));

#endif
