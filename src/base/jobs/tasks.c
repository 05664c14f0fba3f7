#include "tasks.h"

#include "alloc.h"
#include "fibre.h"
#include "language.h"
#include "page.h"

#include <math.h>
#include <pthread.h>
#include <time.h>

static const double SLICE_SECONDS = 0.002;
static const double LONGEST_WAIT_SECONDS = 86400; // the system cannot count to INFINITY

struct task {
    void (*run)(void *data);
    void *data;
    bool alone;
    pthread_t thread;
    // The rest is for when there are no threads.
    fibre *fibre;           // NULL once it has ended
    const language *spoken; // which a thread would have to itself
    const void *awaited;    // a guard or a task
    double due;
    task *next;
};

struct guard {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static task *queue;   // every fibre but the one that is running, in the order of their turns
static task *running; // NULL between slices
static task program;  // what the program itself waits for
static double slice_ends;

static bool threaded;

static void choose_way(void) {
#ifndef __EMSCRIPTEN__
    const char *without = getenv("SNL_NO_THREADS");
    threaded = !(without && *without && fibres_exist());
#endif
}

bool tasks_have_threads(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_way);
    return threaded;
}

static double clock_seconds(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double tasks_now(void) {
    return clock_seconds(CLOCK_MONOTONIC);
}

static struct timespec time_after(double start, double seconds) {
    double whole;
    double part = modf(start + fmin(fmax(seconds, 0), LONGEST_WAIT_SECONDS), &whole);
    return (struct timespec){.tv_sec = (time_t)whole, .tv_nsec = (long)(part * 1e9)};
}

static void sleep_thread(double seconds) {
#ifdef __EMSCRIPTEN__
    page_await_time(fmin(seconds, LONGEST_WAIT_SECONDS));
#else
    struct timespec length = time_after(0, seconds);
    nanosleep(&length, NULL);
#endif
}

static void enqueue(task *last) {
    task **end = &queue;
    while (*end) {
        end = &(*end)->next;
    }
    last->next = NULL;
    *end = last;
}

static void rouse(const void *awaited) {
    for (task *each = queue; each; each = each->next) {
        each->due = each->awaited == awaited ? 0 : each->due;
    }
    program.due = program.awaited == awaited ? 0 : program.due;
}

static double seconds_to_next_slice(void) {
    double due = INFINITY;
    for (const task *each = queue; each; each = each->next) {
        due = fmin(due, each->due);
    }
    return fmax(due - tasks_now(), 0);
}

// Returns whether any task was due one.
static bool run_slice(void) {
    double now = tasks_now();
    task **link = &queue;
    while (*link && (*link)->due > now) {
        link = &(*link)->next;
    }
    task *taken = *link;
    if (!taken) {
        return false;
    }
    *link = taken->next;
    running = taken;
    slice_ends = now + SLICE_SECONDS;
    const language *spoken = language_use_here(taken->spoken);
    bool unfinished = fibre_enter(taken->fibre);
    taken->spoken = language_use_here(spoken);
    running = NULL;
    if (unfinished) {
        enqueue(taken);
    } else if (taken->alone) {
        free(taken);
    } else {
        taken->fibre = NULL;
        rouse(taken);
    }
    return true;
}

// Lets the others run until `awaited` is roused, or the time is up.
static void give_way(const void *awaited, double seconds) {
    task *self = running ? running : &program;
    self->awaited = awaited;
    self->due = tasks_now() + seconds;
    if (running) {
        fibre_leave(self->fibre);
        return;
    }
    while (tasks_now() < program.due) {
        if (!run_slice()) {
            sleep_thread(fmin(seconds_to_next_slice(), program.due - tasks_now()));
        }
    }
}

double tasks_run(double seconds) {
    double end = tasks_now() + seconds;
    while (run_slice() && tasks_now() < end) {
    }
    return seconds_to_next_slice();
}

static void *run_thread(void *data) {
    task *self = data;
    self->run(self->data);
    if (self->alone) {
        free(self);
    }
    return NULL;
}

// NULL when the system has no thread to spare.
static task *start(void (*run)(void *data), void *data, bool alone) {
    task *made = alloc_zeroed(1, sizeof *made);
    *made = (task){.run = run, .data = data, .alone = alone};
    pthread_t thread;
    if (!tasks_have_threads()) {
        made->fibre = fibre_create(run, data);
        enqueue(made);
    } else if (pthread_create(&thread, NULL, run_thread, made) != 0) {
        free(made);
        return NULL;
    } else if (alone) {
        pthread_detach(thread);
    } else {
        made->thread = thread;
    }
    return made;
}

task *task_start(void (*run)(void *data), void *data) {
    return alloc_check(start(run, data, false));
}

void task_start_alone(void (*run)(void *data), void *data) {
    alloc_check(start(run, data, true));
}

void task_join(task *spent) {
    if (spent && tasks_have_threads()) {
        pthread_join(spent->thread, NULL);
    }
    while (spent && spent->fibre) {
        give_way(spent, INFINITY);
    }
    free(spent);
}

void task_pause(void) {
    if (running && tasks_now() >= slice_ends) {
        give_way(NULL, 0);
    }
}

void task_sleep(double seconds) {
    if (tasks_have_threads()) {
        sleep_thread(seconds);
    } else {
        give_way(NULL, seconds);
    }
}

typedef struct share {
    void (*work)(void *data, int hand);
    void *data;
    int hand;
    task *helper;
} share;

static void do_share(void *data) {
    const share *own = data;
    own->work(own->data, own->hand);
}

void tasks_share(int hands, void (*work)(void *data, int hand), void *data) {
    int helpers = tasks_have_threads() ? hands - 1 : 0;
    share *shares = helpers > 0 ? alloc_zeroed((size_t)helpers, sizeof *shares) : NULL;
    for (int i = 0; i < helpers; i++) {
        shares[i] = (share){work, data, i + 1, NULL};
        shares[i].helper = start(do_share, &shares[i], false);
    }
    work(data, 0);
    for (int i = 0; i < helpers; i++) {
        task_join(shares[i].helper);
    }
    free(shares);
}

guard *guard_create(void) {
    guard *made = alloc_zeroed(1, sizeof *made);
    pthread_mutex_init(&made->lock, NULL);
    pthread_cond_init(&made->changed, NULL);
    return made;
}

void guard_destroy(guard *spent) {
    pthread_cond_destroy(&spent->changed);
    pthread_mutex_destroy(&spent->lock);
    free(spent);
}

void guard_lock(guard *shared) {
    pthread_mutex_lock(&shared->lock);
}

void guard_unlock(guard *shared) {
    pthread_mutex_unlock(&shared->lock);
}

void guard_wait(guard *shared, double seconds) {
    if (tasks_have_threads()) {
        struct timespec end = time_after(clock_seconds(CLOCK_REALTIME), seconds);
        pthread_cond_timedwait(&shared->changed, &shared->lock, &end);
    } else {
        guard_unlock(shared);
        give_way(shared, seconds);
        guard_lock(shared);
    }
}

void guard_notify(guard *shared) {
    if (tasks_have_threads()) {
        pthread_cond_broadcast(&shared->changed);
    } else {
        rouse(shared);
    }
}
