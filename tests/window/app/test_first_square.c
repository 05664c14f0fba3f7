// A board can start at the bottom right.
#include "board_file.h"
#include "hands.h"
#include "scratch.h"
#include "testing.h"

static void the_path_is_mirrored_and_the_save_keeps_it(void **state) {
    rig *game = *state;
    scratch_write("right.board", "[board]\nsquares = 10\ncolumns = 4\nFirst square: Bottom Right");
    rig_start(game, "right.board");
    hand_key(game, SDLK_SPACE, 0);
    rig_start(game, "--continue");
    rig_draw(game);
    grid shown = rig_table(game)->layout.board.grid;
    const int squares[] = {1, 4, 5, 10};
    const point centres[] = {{3.5f, 2.5f}, {0.5f, 2.5f}, {0.5f, 1.5f}, {2.5f, 0.5f}};
    for (int i = 0; i < 4; i++) {
        assert_near(point_distance(grid_center(shown, squares[i]), centres[i]), 0, 0);
        assert_int_equal(grid_square_at(shown, centres[i]), squares[i]);
    }
    const play_layout *layout = &rig_table(game)->layout;
    assert_true(rect_center(layout->pad).x > rect_center(board_place_frame(&layout->board)).x);
}

static void the_editor_offers_it_with_the_size(void **state) {
    rig *game = *state;
    rig_start(game, NULL);
    const char *const clicks[] = {"workshop",     "empty", "more", "size",
                                  "starts right", "use",   "play"};
    for (size_t i = 0; i < sizeof clicks / sizeof clicks[0]; i++) {
        hand_click(game, ID(clicks[i]));
    }
    assert_true(match_design(rig_match(game))->starts_right);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_path_is_mirrored_and_the_save_keeps_it),
        rig_test(the_editor_offers_it_with_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
