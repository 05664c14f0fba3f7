// Slow work, such as drawing a board or solving its odds, done while the window answers the player.
#ifndef WORKERS_H
#define WORKERS_H

#include <snl/watcher.h>
#include <stdbool.h>

typedef struct workers workers;
typedef struct job job;

workers *workers_create(void);
// From now on a job calls `wake`, from its own task, when it finishes, and several times a second
// while it reports progress.
void workers_wake_with(workers *pool, void (*wake)(void));
// Every job must have been collected or abandoned.
void workers_destroy(workers *spent);
// Blocks until nothing is queued or running.
void workers_wait(workers *pool);
// The same for pictures alone, and for at most that long. Returns whether they are done.
bool workers_wait_for_pictures(workers *pool, double seconds);

// Pictures have tasks of their own, so that nothing else can keep them waiting.
typedef enum job_lane { JOB_PICTURE, JOB_OTHER, JOB_LANES } job_lane;

// `run` gets `data` in another task, and must share nothing with this one that can change.
// It tells `watcher` how it is going, which is also where it pauses when there are no threads, and
// returns as soon as that calls it off.
job *job_start(workers *pool, job_lane lane, void (*run)(void *data, snl_watcher *watcher),
               void *data);
// The most that it has reported done, from 0 to 1.
double job_share_done(const job *started);
double job_seconds(const job *started);
// When the job has finished: ends it, sets it to NULL and returns its data. Otherwise NULL.
void *job_collect(job **started);
// Calls off a job, which may be NULL. `discard` gets its data, in any task, once that is safe.
void job_abandon(job **started, void (*discard)(void *data));
// The same for a job whose result is out of date, but only once it has proved slow. Quick ones are
// left to finish, or nothing would ever be shown during a drag.
void job_abandon_if_slow(job **started, void (*discard)(void *data));

#endif
