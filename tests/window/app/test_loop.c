// What wakes the sleeping program.
#include "testing.h"

#include "hands.h"
#include "loop.h"

static void do_nothing(void *data, snl_watcher *watcher) {
    (void)watcher;
    (void)data;
}

static void finished_work_wakes_it_with_a_controller(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    hand_plug_in(game);
    require(input_has_controller(game->app->input));
    rig_rest(game);
    rig_pump(game);
    // A round of polling that is left unfinished leaves SDL's own marker in the queue.
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    SDL_PollEvent(&(SDL_Event){0});
    assert_false(loop_wait_for_event(game->app, 0.01));

    job *work = job_start(game->shell->pool, JOB_OTHER, do_nothing, game);
    workers_wait(game->shell->pool);
    bool woke = loop_wait_for_event(game->app, 2);
    assert_ptr_equal(job_collect(&work), game);
    assert_true(woke);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(finished_work_wakes_it_with_a_controller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
