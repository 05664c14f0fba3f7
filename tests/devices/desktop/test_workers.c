// Jobs are held at a gate, so that each test decides the order in which things happen.
#include "testing.h"

#include "workers.h"

#include <SDL.h>

typedef struct chore {
    SDL_sem *begun, *gate; // NULL for one that is not held
    SDL_threadID thread;
    int runs, discards;
    bool ran_first; // it had run when it was discarded
} chore;

static void run(void *data, snl_watcher *watcher) {
    (void)watcher;
    chore *work = data;
    if (work->gate) {
        SDL_SemPost(work->begun);
        SDL_SemWait(work->gate);
    }
    work->thread = SDL_ThreadID();
    work->runs++;
}

static void discard(void *data) {
    chore *work = data;
    work->ran_first = work->runs > 0;
    work->discards++;
}

static chore held_chore(void) {
    return (chore){.begun = SDL_CreateSemaphore(0), .gate = SDL_CreateSemaphore(0)};
}

static void free_gate(chore *spent) {
    SDL_DestroySemaphore(spent->begun);
    SDL_DestroySemaphore(spent->gate);
}

static void a_job_is_collected_once_it_has_woken_the_loop(void **state) {
    (void)state;
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    workers *pool = workers_create();
    chore work = held_chore();
    job *started = job_start(pool, JOB_OTHER, run, &work);
    SDL_SemWait(work.begun);
    assert_null(job_collect(&started));
    assert_false(SDL_HasEvent(SDL_USEREVENT));
    SDL_SemPost(work.gate);
    assert_true(SDL_WaitEvent(NULL));
    assert_ptr_equal(job_collect(&started), &work);
    assert_null(started);
    assert_null(job_collect(&started));
    assert_true(work.runs == 1 && work.thread != SDL_ThreadID());
    workers_destroy(pool);
    free_gate(&work);
    SDL_Quit();
}

static void a_running_job_is_not_discarded_until_it_ends(void **state) {
    (void)state;
    workers *pool = workers_create();
    chore work = held_chore();
    job *started = job_start(pool, JOB_OTHER, run, &work);
    SDL_SemWait(work.begun);
    job_abandon(&started, discard);
    job_abandon(&started, discard);
    assert_int_equal(work.discards, 0);
    SDL_SemPost(work.gate);
    workers_destroy(pool);
    assert_true(work.discards == 1 && work.ran_first);
    free_gate(&work);
}

static void a_job_abandoned_in_the_queue_never_runs(void **state) {
    (void)state;
    enum { CHORES = 100 }; // more than there can be threads
    workers *pool = workers_create();
    chore gate = held_chore();
    chore works[CHORES];
    job *started[CHORES];
    for (int i = 0; i < CHORES; i++) {
        works[i] = gate;
        started[i] = job_start(pool, JOB_OTHER, run, &works[i]);
    }
    job_abandon(&started[CHORES - 1], discard);
    for (int i = 0; i < CHORES; i++) {
        SDL_SemPost(gate.gate);
    }
    workers_wait(pool);
    assert_true(works[CHORES - 1].runs == 0 && works[CHORES - 1].discards == 1);
    for (int i = 0; i < CHORES - 1; i++) {
        if (i % 2) {
            assert_ptr_equal(job_collect(&started[i]), &works[i]);
        }
        job_abandon(&started[i], discard);
        assert_int_equal(works[i].runs, 1);
        assert_int_equal(works[i].discards, i % 2 ? 0 : 1);
    }
    workers_destroy(pool);
    free_gate(&gate);
}

static void run_until_called_off(void *data, snl_watcher *watcher) {
    chore *work = data;
    watcher->carry_on(watcher->context, 0.25);
    SDL_SemPost(work->begun);
    while (watcher->carry_on(watcher->context, 0.125)) {
        SDL_Delay(1);
    }
    work->runs++;
}

static void a_long_job_shows_its_progress_until_it_is_called_off(void **state) {
    (void)state;
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    workers *pool = workers_create();
    chore work = held_chore();
    job *started = job_start(pool, JOB_PICTURE, run_until_called_off, &work);
    SDL_SemWait(work.begun);
    assert_true(SDL_WaitEvent(NULL));
    assert_true(job_share_done(started) == 0.25);
    assert_false(workers_wait_for_pictures(pool, 0.01));
    job_abandon_if_slow(&started, discard);
    assert_null(started);
    workers_destroy(pool);
    assert_true(work.discards == 1 && work.ran_first);
    free_gate(&work);
    SDL_Quit();
}

static void other_work_never_keeps_a_picture_waiting(void **state) {
    (void)state;
    enum { CHORES = 100 };
    workers *pool = workers_create();
    chore gate = held_chore();
    chore endless[CHORES];
    job *started[CHORES];
    for (int i = 0; i < CHORES; i++) {
        endless[i] = gate;
        started[i] = job_start(pool, JOB_OTHER, run_until_called_off, &endless[i]);
    }
    chore picture = {0};
    job *drawing = job_start(pool, JOB_PICTURE, run, &picture);
    assert_true(workers_wait_for_pictures(pool, 60));
    assert_ptr_equal(job_collect(&drawing), &picture);
    for (int i = 0; i < CHORES; i++) {
        job_abandon(&started[i], discard);
    }
    workers_destroy(pool);
    free_gate(&gate);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_is_collected_once_it_has_woken_the_loop),
        cmocka_unit_test(a_running_job_is_not_discarded_until_it_ends),
        cmocka_unit_test(a_job_abandoned_in_the_queue_never_runs),
        cmocka_unit_test(a_long_job_shows_its_progress_until_it_is_called_off),
        cmocka_unit_test(other_work_never_keeps_a_picture_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
