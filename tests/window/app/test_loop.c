// The frame, and what wakes the sleeping program.
#include "testing.h"

#include "hands.h"
#include "slow_board.h"
#include "tasks.h"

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
    assert_false(app_wait_for_event(game->app, 0.01));

    job *work = job_start(game->shell->pool, JOB_OTHER, do_nothing, game);
    workers_wait(game->shell->pool);
    bool woke = app_wait_for_event(game->app, 2);
    assert_ptr_equal(job_collect(&work), game);
    assert_true(woke);
}

// As a browser would, until it is not wanted again for a while.
static void run_frames(rig *game) {
    for (double idle; (idle = app_frame(game->app)) < 1;) {
        app_wait_for_event(game->app, fmax(idle, display_frame_seconds(game->app->window)));
    }
}

static void frames_alone_play_a_move_and_then_stop(void **state) {
    rig *game = *state;
    rig_start(game, "--players", "2", "--throws", "2,2", "--mute");
    rig_rest(game);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_SPACE}});
    assert_true(app_frame(game->app) == 0);
    assert_true(runner_is_busy(rig_table(game)->runner));
    run_frames(game);
    assert_int_equal(match_throw_count(rig_match(game)), 1);
    rig_rest(game);
    double lit_for = app_frame(game->app); // until the screen saver may come on
    assert_true(lit_for > 60 && isfinite(lit_for));
    rig_wait(game, lit_for + 1);
    assert_true(isinf(app_frame(game->app)));
}

static void the_screen_stays_on_only_while_a_game_moves(void **state) {
    rig *game = *state;
    rig_start(game, "--mute");
    rig_wait(game, 1);
    assert_true(SDL_IsScreenSaverEnabled());
    rig_start(game, "--players", "2", "--speed", "instant", "--mute");
    rig_wait(game, 301);
    assert_true(SDL_IsScreenSaverEnabled());
    runner *playing = game->shell->game; // as a guest throws, with no event at the window
    require(runner_submit(playing, runner_command(playing, SEAT_ROLLS)));
    rig_wait(game, 290);
    assert_false(SDL_IsScreenSaverEnabled());
    rig_wait(game, 20);
    assert_true(SDL_IsScreenSaverEnabled());
}

static void count_until_called_off(void *data, snl_watcher *watcher) {
    while (watcher->carry_on(watcher->context, 0.5)) {
    }
    *(bool *)data = true;
}

static void keep(void *data) {
    (void)data;
}

// Were a frame to wait for the job, the test would never end.
static void frames_go_on_beside_an_endless_job(void **state) {
    rig *game = *state;
    rig_start(game, "--mute");
    rig_rest(game);
    bool ended = false;
    job *work = job_start(game->shell->pool, JOB_OTHER, count_until_called_off, &ended);
    while (job_share_done(work) < 0.5) {
        double idle = app_frame(game->app);
        assert_true(idle == 0 || tasks_have_threads());
    }
    job_abandon(&work, keep);
    workers_wait(game->shell->pool);
    assert_true(ended);
}

static void frames_alone_finish_slow_work(void **state) {
    rig *game = *state;
    slow_board_write("slow.board");
    rig_start(game, "--mute");
    rig_drop(game, "slow.board");
    assert_screen(game, "wait");
    for (double idle = 0; strcmp(rig_screen(game), "wait") == 0; idle = app_frame(game->app)) {
        app_wait_for_event(game->app, fmax(idle, display_frame_seconds(game->app->window)));
    }
    assert_screen(game, "play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(finished_work_wakes_it_with_a_controller),
        rig_test(frames_alone_play_a_move_and_then_stop),
        rig_test(the_screen_stays_on_only_while_a_game_moves),
        rig_test(frames_go_on_beside_an_endless_job),
        rig_test(frames_alone_finish_slow_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
