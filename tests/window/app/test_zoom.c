// A large board, seen through the camera.
#include "testing.h"

#include "hands.h"
#include "scratch.h"
#include "sight.h"

static void start_large(rig *game) {
    scratch_write("large.board", "[board]\nsquares = 1024\n[jumps]\n3 = 700\n702 = 90\n");
    rig_start(game, "large.board", "--players", "1", "--throws", "3,2,1", "--size", "800x500");
    rig_rest(game);
}

static board_place place_of(const rig *game) {
    return rig_table(game)->field.board;
}

static point middle_of(const rig *game) {
    return rect_center(board_place_frame(&rig_table(game)->field.board));
}

static bool shows(const rig *game, int square) {
    board_place place = place_of(game);
    return rect_contains(rect_inset(board_place_frame(&place), place.margin),
                         rect_center(board_place_square(&place, square)));
}

static void it_follows_the_piece_up_and_down(void **state) {
    rig *game = *state;
    start_large(game);
    assert_true(place_of(game).cell >= 55 * game->gui->unit);
    assert_true(shows(game, 1) && !shows(game, 700));
    static const int ENDS[] = {700, 90};
    for (int i = 0; i < 2; i++) {
        hand_key(game, SDLK_SPACE, 0);
        assert_true(rig_rest(game) < 10);
        assert_true(shows(game, ENDS[i]) && !shows(game, ENDS[1 - i]));
        sight_assert_pieces(game);
        // Its number is there in full ink, as no stretched picture's would be.
        board_place place = place_of(game);
        assert_true(sight_count(game, board_place_square(&place, ENDS[i] + 1),
                                art_theme(game->gui->look)->board.text) > 3);
    }
}

static void the_wheel_zooms_about_the_pointer(void **state) {
    rig *game = *state;
    start_large(game);
    point at = point_add(middle_of(game), (point){70, -50});
    board_place before = place_of(game);
    hand_point(game, HAND_MOUSE, INPUT_MOVE, at);
    hand_wheel(game, 2);
    rig_rest(game);
    board_place after = place_of(game);
    assert_true(after.cell > 1.3f * before.cell);
    assert_true(point_distance(board_place_to_units(&before, at),
                               board_place_to_units(&after, at)) < 0.05f);
    hand_wheel(game, -40);
    rig_rest(game);
    assert_true(shows(game, 1) && shows(game, 1024) && shows(game, 32));
}

static void keys_and_a_controller_zoom_and_look_round(void **state) {
    rig *game = *state;
    start_large(game);
    float usual = place_of(game).cell;
    hand_key(game, SDLK_z, 0);
    rig_rest(game);
    assert_true(shows(game, 1) && shows(game, 1024));
    hand_key(game, SDLK_z, 0);
    rig_rest(game);
    assert_true(place_of(game).cell == usual && shows(game, 1));
    hand_key(game, SDLK_UP, KMOD_LSHIFT);
    rig_rest(game);
    assert_true(!shows(game, 1) && shows(game, 257));
    hand_plug_in(game);
    hand_stick(game, SDL_CONTROLLER_AXIS_RIGHTX, 30000);
    rig_rest(game);
    assert_false(shows(game, 257));
    hand_stick(game, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000);
    rig_rest(game);
    assert_true(place_of(game).cell > usual);
}

static void touch(rig *game, Uint32 type, int finger, point at) {
    rig_send(game, (SDL_Event){.tfinger = {.type = type,
                                           .fingerId = finger,
                                           .x = at.x / game->gui->window.w,
                                           .y = at.y / game->gui->window.h}});
}

static void a_pinch_or_a_drag_throws_no_die_but_a_tap_does(void **state) {
    rig *game = *state;
    start_large(game);
    point middle = middle_of(game);
    float usual = place_of(game).cell;
    static const Uint32 STAGES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    for (int i = 0; i < 6; i++) {
        float out = (i < 2 ? 40.0f : 60.0f) * (i % 2 ? 1.0f : -1.0f);
        touch(game, STAGES[i / 2], i % 2, point_add(middle, (point){out, 0}));
    }
    rig_rest(game);
    assert_near(place_of(game).cell / usual, 1.5, 0.05);
    point origin = place_of(game).origin;
    hand_drag(game, HAND_MOUSE, middle, point_add(middle, (point){-60, 80}));
    rig_rest(game);
    assert_true(point_distance(place_of(game).origin, point_add(origin, (point){-60, 80})) < 2);
    assert_int_equal(match_throw_count(rig_match(game)), 0);
    hand_tap(game, HAND_TOUCH, middle);
    assert_int_equal(match_throw_count(rig_match(game)), 1);
}

static void a_small_board_does_not_zoom(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    rig_rest(game);
    float cell = place_of(game).cell;
    hand_point(game, HAND_MOUSE, INPUT_MOVE, middle_of(game));
    hand_wheel(game, 3);
    rig_rest(game);
    assert_true(place_of(game).cell == cell);
    assert_null(rig_widget(game, ID("zoom in")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(it_follows_the_piece_up_and_down),
        rig_test(the_wheel_zooms_about_the_pointer),
        rig_test(keys_and_a_controller_zoom_and_look_round),
        rig_test(a_pinch_or_a_drag_throws_no_die_but_a_tap_does),
        rig_test(a_small_board_does_not_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
