// Spending nudges, by every hand and with every kind of turn.
#include "testing.h"

#include "hands.h"
#include "scratch.h"

// After a throw of one die.
enum { PLAIN, MORE, FEWER };

static const snl_game *engine(const rig *game) {
    return match_game(rig_match(game));
}

static void settle(rig *game) {
    rig_finish_move(game);
    rig_draw(game);
}

static void tap_square(rig *game, int square) {
    hand_tap(game, HAND_TOUCH, rect_center(playfield_square(&rig_table(game)->field, square)));
    settle(game);
}

static void space(rig *game) {
    hand_key(game, SDLK_SPACE, 0);
    settle(game);
}

static void assert_piece(const rig *game, int player, int square, int nudges) {
    assert_int_equal(engine(game)->squares[player], square);
    assert_int_equal(engine(game)->nudges[player], nudges);
}

static void a_lit_square_is_chosen_and_any_other_tap_moves_plainly(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--nudges", "2", "--throws", "3,6,5");
    space(game);
    tap_square(game, 4);
    assert_piece(game, 0, 14, 1);
    space(game);
    tap_square(game, 55);
    assert_piece(game, 1, 6, 2);
    space(game);
    space(game);
    assert_piece(game, 0, 19, 1);
}

static void every_hand_can_nudge(void **state) {
    rig *game = *state;
    for (hand which = HAND_MOUSE; which <= HAND_CONTROLLER; which++) {
        rig_start(game, "classic", "--nudges", "1", "--throws", "6,6");
        if (which == HAND_CONTROLLER) {
            hand_plug_in(game);
        }
        for (int pick = MORE; pick <= FEWER; pick++) {
            hand_use(game, which, ID("act"));
            settle(game);
            hand_use(game, which, ID_AT("pick", pick));
            settle(game);
        }
        assert_piece(game, 0, 7, 0);
        assert_piece(game, 1, 5, 0);
    }
}

static void a_die_and_a_nudge_are_chosen_together(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--nudges", "1", "--dice", "pick", "--throws", "6,3");
    space(game);
    assert_true(rig_offers(game, ID_AT("pick", 5)));
    tap_square(game, 2);
    assert_piece(game, 0, 2, 0);
}

static void a_nudge_on_to_a_ladder_is_asked_about_and_shows_as_spent(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--nudges", "2", "--ask", "jumps", "--throws", "3");
    space(game);
    const director *showing = rig_table(game)->director;
    tap_square(game, 4);
    assert_screen(game, "question");
    assert_int_equal(director_shown_game(showing).nudges[0], 1);
}

static void a_real_die_is_nudged_and_then_counted_under_the_child_lock(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--nudges", "2");
    seat child = match_seat_to_edit(rig_match(game), 0);
    child.counting = child.real_die = true;
    runner_edit_seat(game->shell->game, 0, &child);
    game->shell->child_lock = true;
    rig_draw(game);
    hand_click(game, ID_AT("face", 3));
    settle(game);
    tap_square(game, 2);
    for (int square = 1; square <= 2; square++) {
        assert_true(runner_awaits(game->shell->game, SEAT_COUNTS));
        tap_square(game, square);
    }
    assert_true(runner_awaits(game->shell->game, SEAT_ROLLS));
    assert_piece(game, 0, 2, 1);
}

static void a_token_reaches_its_card_only_after_the_snake(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--nudges", "1", "--players", "1", "--throws", "4,2");
    for (int press = 0; press < 3; press++) {
        space(game);
    }
    hand_key(game, SDLK_SPACE, 0);
    const director *showing = rig_table(game)->director;
    bool flew = false;
    for (; director_beat(showing) && !timeline_is_closing(&showing->move, director_beat(showing));
         rig_wait(game, 0.05)) {
        flew |= director_beat(showing)->kind == BEAT_TOKEN;
        assert_int_equal(director_shown_game(showing).nudges[0], 1);
    }
    assert_true(flew);
    assert_int_equal(director_shown_game(showing).nudges[0], 2);
}

// Only a nudged six gets past these snakes.
static void space_alone_gets_through_a_board_that_needs_nudges(void **state) {
    rig *game = *state;
    scratch_write("wall.board", "[board]\nsquares = 16\n[rules]\nnudges = 1\novershoot = win\n"
                                "[snakes]\n8 = 2\n9 = 3\n10 = 4\n11 = 5\n12 = 6\n13 = 7\n");
    rig_start(game, "wall.board", "--players", "1", "--seed", "1");
    runner_set_speed(game->shell->game, game->shell->settings.speed = SPEED_INSTANT);
    for (int presses = 0; !engine(game)->over; presses++) {
        require(presses < 2000);
        hand_key(game, SDLK_SPACE, 0);
        rig_finish_move(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_lit_square_is_chosen_and_any_other_tap_moves_plainly),
        rig_test(every_hand_can_nudge),
        rig_test(a_die_and_a_nudge_are_chosen_together),
        rig_test(a_nudge_on_to_a_ladder_is_asked_about_and_shows_as_spent),
        rig_test(a_real_die_is_nudged_and_then_counted_under_the_child_lock),
        rig_test(a_token_reaches_its_card_only_after_the_snake),
        rig_test(space_alone_gets_through_a_board_that_needs_nudges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
