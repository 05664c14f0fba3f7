#include "workers.h"

#include "alloc.h"

#include <SDL.h>

// Two draw the backdrop and the board side by side. Three let a game start while the editor's odds
// and a page to print are still under way.
enum { MOST_THREADS = 3 };
static const int THREADS[JOB_LANES] = {[JOB_PICTURE] = 2, [JOB_OTHER] = MOST_THREADS};
static const double SLOW_SECONDS = 0.15;

struct job {
    workers *pool;
    void (*run)(void *data, snl_watcher *watcher);
    void (*discard)(void *data); // set once the job is abandoned
    void *data;
    Uint64 started_at, woke_loop_at;
    double share_done;
    bool finished;
    job *next;
};

typedef struct crew {
    workers *pool;
    SDL_Thread *threads[MOST_THREADS];
    job *queue;
    int unfinished;
} crew;

struct workers {
    SDL_mutex *lock;
    SDL_cond *changed;
    crew crews[JOB_LANES];
    bool closing;
};

static double seconds_since(Uint64 ticks) {
    return (double)(SDL_GetTicks64() - ticks) / 1000;
}

static void wake_loop(job *by) {
    by->woke_loop_at = SDL_GetTicks64();
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool carry_on(void *context, double share_done) {
    job *running = context;
    SDL_LockMutex(running->pool->lock);
    running->share_done = SDL_clamp(share_done, running->share_done, 1);
    bool wanted = !running->discard;
    if (wanted && seconds_since(running->woke_loop_at) > SLOW_SECONDS) {
        wake_loop(running);
    }
    SDL_UnlockMutex(running->pool->lock);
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
        SDL_UnlockMutex(pool->lock);
        taken->run(taken->data, &(snl_watcher){.carry_on = carry_on, .context = taken});
        SDL_LockMutex(pool->lock);
    }
    taken->finished = true;
    if (taken->discard) {
        discard_job(taken);
    } else {
        wake_loop(taken);
    }
    team->unfinished--;
    SDL_CondBroadcast(pool->changed);
}

static int work(void *context) {
    crew *team = context;
    workers *pool = team->pool;
    SDL_LockMutex(pool->lock);
    while (team->queue || !pool->closing) {
        if (team->queue) {
            run_next(team);
        } else {
            SDL_CondWait(pool->changed, pool->lock);
        }
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

workers *workers_create(void) {
    workers *pool = alloc_zeroed(1, sizeof *pool);
    pool->lock = alloc_check(SDL_CreateMutex());
    pool->changed = alloc_check(SDL_CreateCond());
    for (int lane = 0; lane < JOB_LANES; lane++) {
        crew *team = &pool->crews[lane];
        team->pool = pool;
        for (int i = 0; i < THREADS[lane]; i++) {
            team->threads[i] = alloc_check(SDL_CreateThread(work, "worker", team));
        }
    }
    return pool;
}

void workers_destroy(workers *spent) {
    SDL_LockMutex(spent->lock);
    spent->closing = true;
    SDL_CondBroadcast(spent->changed);
    SDL_UnlockMutex(spent->lock);
    for (int lane = 0; lane < JOB_LANES; lane++) {
        for (int i = 0; i < THREADS[lane]; i++) {
            SDL_WaitThread(spent->crews[lane].threads[i], NULL);
        }
    }
    SDL_DestroyCond(spent->changed);
    SDL_DestroyMutex(spent->lock);
    free(spent);
}

void workers_wait(workers *pool) {
    SDL_LockMutex(pool->lock);
    while (pool->crews[JOB_PICTURE].unfinished + pool->crews[JOB_OTHER].unfinished > 0) {
        SDL_CondWait(pool->changed, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
}

bool workers_wait_for_pictures(workers *pool, double seconds) {
    enum { LOOK_AT_THE_CLOCK_MS = 50 };
    Uint64 began = SDL_GetTicks64();
    SDL_LockMutex(pool->lock);
    while (pool->crews[JOB_PICTURE].unfinished > 0 && seconds_since(began) < seconds) {
        SDL_CondWaitTimeout(pool->changed, pool->lock, LOOK_AT_THE_CLOCK_MS);
    }
    bool done = pool->crews[JOB_PICTURE].unfinished == 0;
    SDL_UnlockMutex(pool->lock);
    return done;
}

job *job_start(workers *pool, job_lane lane, void (*run)(void *data, snl_watcher *watcher),
               void *data) {
    job *made = alloc_zeroed(1, sizeof *made);
    *made = (job){.pool = pool, .run = run, .data = data};
    made->started_at = made->woke_loop_at = SDL_GetTicks64();
    SDL_LockMutex(pool->lock);
    job **end = &pool->crews[lane].queue;
    while (*end) {
        end = &(*end)->next;
    }
    *end = made;
    pool->crews[lane].unfinished++;
    SDL_CondBroadcast(pool->changed);
    SDL_UnlockMutex(pool->lock);
    return made;
}

double job_share_done(const job *started) {
    SDL_LockMutex(started->pool->lock);
    double share = started->share_done;
    SDL_UnlockMutex(started->pool->lock);
    return share;
}

double job_seconds(const job *started) {
    return seconds_since(started->started_at);
}

void *job_collect(job **started) {
    if (!*started) {
        return NULL;
    }
    SDL_LockMutex((*started)->pool->lock);
    void *data = (*started)->finished ? (*started)->data : NULL;
    SDL_UnlockMutex((*started)->pool->lock);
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
        SDL_LockMutex(pool->lock);
        spent->discard = discard;
        if (spent->finished) {
            discard_job(spent);
        }
        SDL_UnlockMutex(pool->lock);
        *started = NULL;
    }
}

void job_abandon_if_slow(job **started, void (*discard)(void *data)) {
    if (*started && job_seconds(*started) > SLOW_SECONDS) {
        job_abandon(started, discard);
    }
}
