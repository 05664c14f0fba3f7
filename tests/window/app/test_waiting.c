// Slow work leaves the window answering, and can be called off.
#include "testing.h"

#include "hands.h"
#include "scratch.h"
#include "slow_board.h"

static void assert_slow_game_starts(rig *game) {
    assert_screen(game, "wait");
    rig_draw(game);
    rig_wait(game, 0.5);
    assert_screen(game, "play");
    assert_int_equal(design_squares(match_design(rig_match(game))), 1024);
    assert_string_equal(rig_notices(game).text, "");
}

static void a_slow_game_is_waited_for_however_it_starts(void **state) {
    rig *game = *state;
    slow_board_write("slow.board");
    rig_start(game, "slow.board", "--seed", "1");
    assert_slow_game_starts(game);
    assert_int_equal(match_die_setup(rig_match(game))->seed, 1);
    rig_stop(game);
    require(rename("data/snakes-and-ladders/saves/current.game", "slow.game") == 0);
    rig_start(game, "slow.game");
    assert_slow_game_starts(game);
    rig_start(game, "--continue");
    assert_slow_game_starts(game);
}

static void a_start_that_is_called_off_leaves_the_game_in_progress(void **state) {
    rig *game = *state;
    slow_board_write("slow.board");
    rig_start(game, "--players", "2", "--seed", "1");
    hand_click(game, ID("act"));
    rig_finish_move(game);
    rig_drop(game, "slow.board");
    assert_screen(game, "wait");
    hand_key(game, SDLK_ESCAPE, KMOD_NONE);
    rig_rest(game);
    assert_screen(game, "play");
    rig_start(game, "--continue");
    assert_int_equal(design_squares(match_design(rig_match(game))), 100);
    assert_int_equal(match_throw_count(rig_match(game)), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_slow_game_is_waited_for_however_it_starts),
        rig_test(a_start_that_is_called_off_leaves_the_game_in_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
