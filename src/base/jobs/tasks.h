// The only way to do two things at once. A task is a thread. Where there are no threads, or
// SNL_NO_THREADS is set, it is a fibre, which runs a slice at a time: in tasks_run, and while the
// program waits in a function below. So a task pauses often, and waits only through these.
#ifndef TASKS_H
#define TASKS_H

#include <stdbool.h>

typedef struct task task;

bool tasks_have_threads(void);
// Seconds, on a clock that never goes back.
double tasks_now(void);
// Runs slices for about that long. Returns the seconds until there is another to run, which with
// threads is always INFINITY.
double tasks_run(double seconds);

task *task_start(void (*run)(void *data), void *data);
// Waits for the end of a task, which may be NULL, and frees it.
void task_join(task *spent);
// For one that nobody will wait for.
void task_start_alone(void (*run)(void *data), void *data);
// Ends the slice if its time is up. Not for where a lock is held.
void task_pause(void);
void task_sleep(double seconds);

// Calls `work` here as hand 0, and on as many more threads as can be had, up to `hands` in all.
// Each must take pieces of the work until none is left. Returns when all have.
void tasks_share(int hands, void (*work)(void *data, int hand), void *data);

// A lock on what tasks share, and a way to wait for that to change.
typedef struct guard guard;

guard *guard_create(void);
void guard_destroy(guard *spent);
void guard_lock(guard *shared);
void guard_unlock(guard *shared);
// Both with the lock held. Waiting lets go of it, for at most `seconds`, which may be INFINITY. It
// can end for no reason, so look again at what was waited for.
void guard_wait(guard *shared, double seconds);
void guard_notify(guard *shared);

#endif
