// Jobs are held at a gate, so that each test decides the order in which things happen.
#include "testing.h"

#include "tasks.h"
#include "workers.h"

#include <math.h>

// A count that one side raises and the other waits to lower.
typedef struct tally {
    guard *lock;
    int count;
} tally;

static tally begun, gate, woken;

static void post(tally *of) {
    guard_lock(of->lock);
    of->count++;
    guard_notify(of->lock);
    guard_unlock(of->lock);
}

static void await(tally *of) {
    guard_lock(of->lock);
    while (of->count == 0) {
        guard_wait(of->lock, INFINITY);
    }
    of->count--;
    guard_unlock(of->lock);
}

static void wake(void) {
    post(&woken);
}

static workers *new_pool(void) {
    begun.count = gate.count = woken.count = 0;
    workers *pool = workers_create();
    workers_wake_with(pool, wake);
    return pool;
}

typedef struct chore {
    int runs, discards;
    bool held;
    bool ran_first; // it had run when it was discarded
} chore;

static void run(void *data, snl_watcher *watcher) {
    (void)watcher;
    chore *work = data;
    if (work->held) {
        post(&begun);
        await(&gate);
    }
    work->runs++;
}

static void discard(void *data) {
    chore *work = data;
    work->ran_first = work->runs > 0;
    work->discards++;
}

static void a_job_is_collected_once_it_has_woken_the_loop(void **state) {
    (void)state;
    workers *pool = new_pool();
    chore work = {.held = true};
    job *started = job_start(pool, JOB_OTHER, run, &work);
    await(&begun);
    assert_null(job_collect(&started));
    assert_int_equal(woken.count, 0);
    post(&gate);
    await(&woken);
    assert_ptr_equal(job_collect(&started), &work);
    assert_null(started);
    assert_null(job_collect(&started));
    assert_int_equal(work.runs, 1);
    workers_destroy(pool);
}

static void a_running_job_is_not_discarded_until_it_ends(void **state) {
    (void)state;
    workers *pool = new_pool();
    chore work = {.held = true};
    job *started = job_start(pool, JOB_OTHER, run, &work);
    await(&begun);
    job_abandon(&started, discard);
    job_abandon(&started, discard);
    assert_int_equal(work.discards, 0);
    post(&gate);
    workers_destroy(pool);
    assert_true(work.discards == 1 && work.ran_first);
}

static void a_job_abandoned_in_the_queue_never_runs(void **state) {
    (void)state;
    enum { CHORES = 100 }; // more than there can be tasks
    workers *pool = new_pool();
    chore works[CHORES];
    job *started[CHORES];
    for (int i = 0; i < CHORES; i++) {
        works[i] = (chore){.held = true};
        started[i] = job_start(pool, JOB_OTHER, run, &works[i]);
    }
    job_abandon(&started[CHORES - 1], discard);
    for (int i = 0; i < CHORES; i++) {
        post(&gate);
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
}

static void run_until_called_off(void *data, snl_watcher *watcher) {
    chore *work = data;
    watcher->carry_on(watcher->context, 0.25);
    post(&begun);
    while (watcher->carry_on(watcher->context, 0.125)) {
    }
    work->runs++;
}

static void a_long_job_shows_its_progress_until_it_is_called_off(void **state) {
    (void)state;
    workers *pool = new_pool();
    chore work = {.held = true};
    job *started = job_start(pool, JOB_PICTURE, run_until_called_off, &work);
    await(&begun);
    await(&woken);
    assert_true(job_share_done(started) == 0.25);
    assert_false(workers_wait_for_pictures(pool, 0.01));
    job_abandon_if_slow(&started, discard);
    assert_null(started);
    workers_destroy(pool);
    assert_true(work.discards == 1 && work.ran_first);
}

static void other_work_never_keeps_a_picture_waiting(void **state) {
    (void)state;
    enum { CHORES = 100 };
    workers *pool = new_pool();
    chore endless[CHORES];
    job *started[CHORES];
    for (int i = 0; i < CHORES; i++) {
        endless[i] = (chore){.held = true};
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
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_is_collected_once_it_has_woken_the_loop),
        cmocka_unit_test(a_running_job_is_not_discarded_until_it_ends),
        cmocka_unit_test(a_job_abandoned_in_the_queue_never_runs),
        cmocka_unit_test(a_long_job_shows_its_progress_until_it_is_called_off),
        cmocka_unit_test(other_work_never_keeps_a_picture_waiting),
    };
    begun.lock = guard_create();
    gate.lock = guard_create();
    woken.lock = guard_create();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
