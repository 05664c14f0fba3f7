#include "workers.h"

#include "alloc.h"

#include <SDL.h>

// Two, so that the backdrop and the board are drawn side by side.
enum { THREADS = 2 };

struct job {
    workers *pool;
    void (*run)(void *data);
    void (*discard)(void *data); // set once the job is abandoned
    void *data;
    bool finished;
    job *next;
};

struct workers {
    SDL_mutex *lock;
    SDL_cond *changed;
    SDL_Thread *threads[THREADS];
    job *queue;
    int unfinished;
    bool closing;
};

static void discard_job(job *spent) {
    spent->discard(spent->data);
    free(spent);
}

// Called, and returns, with the lock held.
static void run_next(workers *pool) {
    job *taken = pool->queue;
    pool->queue = taken->next;
    if (!taken->discard) {
        SDL_UnlockMutex(pool->lock);
        taken->run(taken->data);
        SDL_LockMutex(pool->lock);
    }
    taken->finished = true;
    if (taken->discard) {
        discard_job(taken);
    } else {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
    pool->unfinished--;
    SDL_CondBroadcast(pool->changed);
}

static int work(void *context) {
    workers *pool = context;
    SDL_LockMutex(pool->lock);
    while (pool->queue || !pool->closing) {
        if (pool->queue) {
            run_next(pool);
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
    for (int i = 0; i < THREADS; i++) {
        pool->threads[i] = alloc_check(SDL_CreateThread(work, "worker", pool));
    }
    return pool;
}

void workers_destroy(workers *spent) {
    SDL_LockMutex(spent->lock);
    spent->closing = true;
    SDL_CondBroadcast(spent->changed);
    SDL_UnlockMutex(spent->lock);
    for (int i = 0; i < THREADS; i++) {
        SDL_WaitThread(spent->threads[i], NULL);
    }
    SDL_DestroyCond(spent->changed);
    SDL_DestroyMutex(spent->lock);
    free(spent);
}

void workers_wait(workers *pool) {
    SDL_LockMutex(pool->lock);
    while (pool->unfinished > 0) {
        SDL_CondWait(pool->changed, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
}

job *job_start(workers *pool, void (*run)(void *data), void *data) {
    job *made = alloc_zeroed(1, sizeof *made);
    *made = (job){.pool = pool, .run = run, .data = data};
    SDL_LockMutex(pool->lock);
    job **end = &pool->queue;
    while (*end) {
        end = &(*end)->next;
    }
    *end = made;
    pool->unfinished++;
    SDL_CondBroadcast(pool->changed);
    SDL_UnlockMutex(pool->lock);
    return made;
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
