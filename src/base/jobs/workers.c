#include "workers.h"

#include "alloc.h"
#include "tasks.h"

#include <math.h>

// Two draw the backdrop and the board side by side. Three let a game start while the editor's odds
// and a page to print are still under way.
enum { MOST_TASKS = 3 };
static const int TASKS[JOB_LANES] = {[JOB_PICTURE] = 2, [JOB_OTHER] = MOST_TASKS};
static const double SLOW_SECONDS = 0.15;

struct job {
    workers *pool;
    void (*run)(void *data, snl_watcher *watcher);
    void (*discard)(void *data); // set once the job is abandoned
    void *data;
    double started_at, woke_loop_at;
    double share_done;
    bool finished;
    job *next;
};

typedef struct crew {
    workers *pool;
    task *tasks[MOST_TASKS];
    job *queue;
    int unfinished;
} crew;

struct workers {
    guard *lock;
    void (*wake)(void);
    crew crews[JOB_LANES];
    bool closing;
};

static void wake_loop(job *by) {
    by->woke_loop_at = tasks_now();
    if (by->pool->wake) {
        by->pool->wake();
    }
}

static bool carry_on(void *context, double share_done) {
    job *running = context;
    task_pause();
    guard_lock(running->pool->lock);
    running->share_done = fmin(fmax(share_done, running->share_done), 1);
    bool wanted = !running->discard;
    if (wanted && tasks_now() - running->woke_loop_at > SLOW_SECONDS) {
        wake_loop(running);
    }
    guard_unlock(running->pool->lock);
    return wanted;
}

static void discard_job(job *spent) {
    spent->discard(spent->data);
    free(spent);
}

// Called, and returns, with the lock held.
static void run_next(crew *team) {
    workers *pool = team->pool;
    job *taken = team->queue;
    team->queue = taken->next;
    if (!taken->discard) {
        guard_unlock(pool->lock);
        task_pause();
        taken->run(taken->data, &(snl_watcher){.carry_on = carry_on, .context = taken});
        guard_lock(pool->lock);
    }
    taken->finished = true;
    if (taken->discard) {
        discard_job(taken);
    } else {
        wake_loop(taken);
    }
    team->unfinished--;
    guard_notify(pool->lock);
}

static void work(void *context) {
    crew *team = context;
    workers *pool = team->pool;
    guard_lock(pool->lock);
    while (team->queue || !pool->closing) {
        if (team->queue) {
            run_next(team);
        } else {
            guard_wait(pool->lock, INFINITY);
        }
    }
    guard_unlock(pool->lock);
}

workers *workers_create(void) {
    workers *pool = alloc_zeroed(1, sizeof *pool);
    pool->lock = guard_create();
    for (int lane = 0; lane < JOB_LANES; lane++) {
        crew *team = &pool->crews[lane];
        team->pool = pool;
        for (int i = 0; i < TASKS[lane]; i++) {
            team->tasks[i] = task_start(work, team);
        }
    }
    return pool;
}

void workers_wake_with(workers *pool, void (*wake)(void)) {
    guard_lock(pool->lock);
    pool->wake = wake;
    guard_unlock(pool->lock);
}

void workers_destroy(workers *spent) {
    guard_lock(spent->lock);
    spent->closing = true;
    guard_notify(spent->lock);
    guard_unlock(spent->lock);
    for (int lane = 0; lane < JOB_LANES; lane++) {
        for (int i = 0; i < TASKS[lane]; i++) {
            task_join(spent->crews[lane].tasks[i]);
        }
    }
    guard_destroy(spent->lock);
    free(spent);
}

void workers_wait(workers *pool) {
    guard_lock(pool->lock);
    while (pool->crews[JOB_PICTURE].unfinished + pool->crews[JOB_OTHER].unfinished > 0) {
        guard_wait(pool->lock, INFINITY);
    }
    guard_unlock(pool->lock);
}

bool workers_wait_for_pictures(workers *pool, double seconds) {
    double end = tasks_now() + seconds;
    guard_lock(pool->lock);
    while (pool->crews[JOB_PICTURE].unfinished > 0 && tasks_now() < end) {
        guard_wait(pool->lock, end - tasks_now());
    }
    bool done = pool->crews[JOB_PICTURE].unfinished == 0;
    guard_unlock(pool->lock);
    return done;
}

job *job_start(workers *pool, job_lane lane, void (*run)(void *data, snl_watcher *watcher),
               void *data) {
    job *made = alloc_zeroed(1, sizeof *made);
    *made = (job){.pool = pool, .run = run, .data = data};
    made->started_at = made->woke_loop_at = tasks_now();
    guard_lock(pool->lock);
    job **end = &pool->crews[lane].queue;
    while (*end) {
        end = &(*end)->next;
    }
    *end = made;
    pool->crews[lane].unfinished++;
    guard_notify(pool->lock);
    guard_unlock(pool->lock);
    return made;
}

double job_share_done(const job *started) {
    guard_lock(started->pool->lock);
    double share = started->share_done;
    guard_unlock(started->pool->lock);
    return share;
}

double job_seconds(const job *started) {
    return tasks_now() - started->started_at;
}

void *job_collect(job **started) {
    if (!*started) {
        return NULL;
    }
    guard_lock((*started)->pool->lock);
    void *data = (*started)->finished ? (*started)->data : NULL;
    guard_unlock((*started)->pool->lock);
    if (data) {
        free(*started);
        *started = NULL;
    }
    return data;
}

void job_abandon(job **started, void (*discard)(void *data)) {
    job *spent = *started;
    if (spent) {
        workers *pool = spent->pool;
        guard_lock(pool->lock);
        spent->discard = discard;
        if (spent->finished) {
            discard_job(spent);
        }
        guard_unlock(pool->lock);
        *started = NULL;
    }
}

void job_abandon_if_slow(job **started, void (*discard)(void *data)) {
    if (*started && job_seconds(*started) > SLOW_SECONDS) {
        job_abandon(started, discard);
    }
}
