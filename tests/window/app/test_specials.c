// Special squares at the table.
#include "hands.h"
#include "testing.h"

static void point_at(rig *game, int square) {
    rect area = board_place_square(&rig_table(game)->layout.board, square);
    hand_point(game, HAND_MOUSE, INPUT_MOVE, rect_center(area));
    rig_draw(game);
}

// A walked jump has no route to draw.
static void a_pick_that_leads_to_a_sign_can_be_pointed_at(void **state) {
    rig *game = *state;
    rig_start(game, "funfair", "--dice", "pick", "--throws", "2,6");
    hand_key(game, SDLK_SPACE, 0);
    rig_finish_move(game);
    rig_draw(game);
    point_at(game, 6);
    point_at(game, 2);
    hand_click(game, ID_AT("landing", 0));
    rig_finish_move(game);
    assert_int_equal(match_game(rig_match(game))->squares[0], 5);
}

static void every_special_is_drawn_frame_by_frame(void **state) {
    rig *game = *state;
    rig_start(game, "funfair", "--players", "1", "--speed", "fast", "--throws", "2,1,3,1,2,6,4,5");
    const int squares[] = {5, 6, 9, 7, 9, 19, 23, 0};
    for (size_t i = 0; i < sizeof squares / sizeof *squares; i++) {
        hand_key(game, SDLK_SPACE, 0);
        while (director_is_playing(rig_table(game)->director)) {
            rig_wait(game, 0.15);
            rig_draw(game);
        }
        assert_int_equal(match_throw_count(rig_match(game)), i + 1);
        assert_int_equal(match_game(rig_match(game))->squares[0], squares[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_pick_that_leads_to_a_sign_can_be_pointed_at),
        rig_test(every_special_is_drawn_frame_by_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
