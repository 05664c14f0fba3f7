// Run both with threads and without.
#include "testing.h"

#include "language.h"
#include "tasks.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

enum { PASSES = 200, PIECES = 1000, HANDS = 4 };

typedef struct rally {
    guard *lock;
    int passes;
    pthread_t other;
} rally;

static void play_side(rally *game, int side) {
    guard_lock(game->lock);
    while (game->passes < PASSES) {
        if (game->passes % 2 == side) {
            game->passes++;
            guard_notify(game->lock);
        } else {
            guard_wait(game->lock, INFINITY);
        }
    }
    guard_unlock(game->lock);
}

static void play_other_side(void *data) {
    ((rally *)data)->other = pthread_self();
    play_side(data, 1);
}

static void a_task_and_the_program_wait_for_each_other(void **state) {
    (void)state;
    rally game = {.lock = guard_create()};
    task *other = task_start(play_other_side, &game);
    play_side(&game, 0);
    task_join(other);
    guard_destroy(game.lock);
    assert_int_equal(game.passes, PASSES);
    assert_int_equal(!pthread_equal(game.other, pthread_self()), tasks_have_threads());
    assert_true(isinf(tasks_run(0)));
}

typedef struct pieces {
    atomic_int next;
    int done[PIECES];
    int came[HANDS];
} pieces;

static void take_pieces(void *data, int hand) {
    pieces *all = data;
    all->came[hand]++;
    for (int piece; (piece = all->next++) < PIECES;) {
        all->done[piece]++;
    }
}

static void shared_work_is_done_once(void **state) {
    (void)state;
    pieces all = {0};
    tasks_share(HANDS, take_pieces, &all);
    for (int piece = 0; piece < PIECES; piece++) {
        assert_int_equal(all.done[piece], 1);
    }
    for (int hand = 0; hand < HANDS; hand++) {
        assert_int_equal(all.came[hand], hand == 0 || tasks_have_threads());
    }
}

typedef struct speaker {
    language own;
    atomic_bool begun, stop;
    bool kept_it;
} speaker;

static void speak_until_stopped(void *data) {
    speaker *self = data;
    self->kept_it = language_current() == &language_english;
    language_use_here(&self->own);
    for (self->begun = true; !self->stop; task_pause()) {
        self->kept_it &= language_current() == &self->own;
    }
}

// Were a slice not to end, neither would the test.
static void endless_tasks_take_turns_and_keep_their_own_languages(void **state) {
    (void)state;
    speaker speakers[2] = {0};
    task *tasks[] = {task_start(speak_until_stopped, &speakers[0]),
                     task_start(speak_until_stopped, &speakers[1])};
    for (int i = 0; i < 6 || !speakers[0].begun || !speakers[1].begun; i++) {
        assert_true(tasks_run(0) == (tasks_have_threads() ? INFINITY : 0));
        assert_ptr_equal(language_current(), &language_english);
    }
    for (int i = 0; i < 2; i++) {
        speakers[i].stop = true;
        task_join(tasks[i]);
        assert_true(speakers[i].kept_it);
    }
}

static void wait_an_hour(void *data) {
    rally *game = data;
    guard_lock(game->lock);
    while (!game->passes) {
        guard_wait(game->lock, 3600);
    }
    guard_unlock(game->lock);
}

static void a_waiting_task_wants_no_slice_until_it_is_due(void **state) {
    (void)state;
    rally game = {.lock = guard_create()};
    task *waiting = task_start(wait_an_hour, &game);
    double idle = tasks_run(INFINITY);
    assert_true(tasks_have_threads() ? isinf(idle) : idle > 3000 && idle <= 3600);
    guard_lock(game.lock);
    game.passes = 1;
    guard_notify(game.lock);
    guard_unlock(game.lock);
    assert_true(isinf(tasks_run(INFINITY)));
    task_join(waiting);
    guard_destroy(game.lock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_task_and_the_program_wait_for_each_other),
        cmocka_unit_test(shared_work_is_done_once),
        cmocka_unit_test(endless_tasks_take_turns_and_keep_their_own_languages),
        cmocka_unit_test(a_waiting_task_wants_no_slice_until_it_is_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
