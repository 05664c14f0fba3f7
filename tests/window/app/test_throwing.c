// The dice on their way across the board, and the win.
#include "testing.h"

#include "hands.h"
#include "sight.h"

// The pixels in the colours of the jungle die's face and of its sides.
static int dice_on_board(rig *game) {
    rig_draw(game);
    rect board = board_place_frame(&rig_table(game)->layout.board);
    return sight_count(game, board, color_hex(0xFFFAEA)) +
           sight_count(game, board, color_hex(0xDECEA7));
}

// Once they have been thrown: they lie large on the board within a second, and then leave it.
static void assert_dice_visit_the_board(rig *game, int bare) {
    float cell = rig_table(game)->layout.board.cell;
    rig_draw(game);
    rig_wait(game, 0.9);
    assert_true(director_tumble(rig_table(game)->director) == 1);
    assert_true((float)(dice_on_board(game) - bare) > cell * cell);
    rig_rest(game);
    assert_true((float)(dice_on_board(game) - bare) < cell * cell / 2);
}

static void every_kind_of_throw_crosses_the_board(void **state) {
    rig *game = *state;
    static const char *const RULES[][2] = {
        {"--dice", "one"}, {"--dice", "two"}, {"--dice", "pick"}, {"--nudges", "2"}};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        rig_start(game, "classic", "--throws", "2,3", RULES[i][0], RULES[i][1]);
        int bare = dice_on_board(game);
        hand_key(game, SDLK_SPACE, 0);
        assert_dice_visit_the_board(game, bare);
    }
}

static void a_real_die_is_thrown_for_all_to_see(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    hand_click(game, ID("menu"));
    hand_click(game, ID_AT("seat", 0));
    hand_click(game, ID("real die"));
    hand_click(game, ID("done"));
    hand_click(game, ID("resume"));
    int bare = dice_on_board(game);
    hand_click(game, ID_AT("face", 2));
    assert_dice_visit_the_board(game, bare);
    assert_int_equal(match_game(rig_match(game))->squares[0], 2);
}

static void with_reduced_motion_they_stay_in_the_tray(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--throws", "2");
    game->shell->settings.reduced_motion = true;
    shell_apply_settings(game->shell);
    int bare = dice_on_board(game);
    hand_key(game, SDLK_SPACE, 0);
    for (int i = 0; i < 12; i++) {
        float cell = rig_table(game)->layout.board.cell;
        assert_true((float)(dice_on_board(game) - bare) < cell * cell / 2);
        rig_wait(game, 0.1);
    }
}

static void a_tumbling_die_repaints_little_of_the_window(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--throws", "6", "--size", "1280x800");
    rig_rest(game);
    hand_key(game, SDLK_SPACE, 0);
    assert_true(rig_table(game)->director->move.seconds < 2);
    rect window = game->gui->window;
    image *frame = image_create(IMAGE_OPAQUE, (int)window.w, (int)window.h);
    float painted = 0;
    enum { FRAMES = 30 };
    for (int i = 0; i <= FRAMES; i++) {
        app_advance(game->app, 1.0 / 60);
        shell_pass(game->shell, window, (input){0});
        damage done = canvas_paint(game->gui->canvas, frame, i == 0);
        for (size_t area = 0; i > 0 && area < done.count; area++) {
            painted += done.areas[area].w * done.areas[area].h;
        }
    }
    image_release(frame);
    print_message("%.0f%% of the window a frame\n", 100 * painted / FRAMES / (window.w * window.h));
    assert_true(painted > 0 && painted / FRAMES < 0.3f * window.w * window.h);
}

static void each_world_wins_in_its_own_way_and_then_rests(void **state) {
    rig *game = *state;
    static const char *const WORLDS[] = {"jungle", "cloth", "playground", "night", "contrast"};
    unsigned acts = 0;
    unsigned bands = 0;
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        rig_start(game, "classic", "--players", "1", "--sides", "100", "--throws", "100", "--theme",
                  WORLDS[i]);
        acts |= 1U << shell_theme(game->shell)->win;
        bands |= 1U << shell_theme(game->shell)->instrument;
        hand_key(game, SDLK_SPACE, 0);
        rig_finish_move(game);
        rig_draw(game);
        assert_true(rig_rest(game) < 10);
        assert_screen(game, "results");
        assert_string_equal(rig_notices(game).text, "");
    }
    assert_int_equal(acts, 31);
    assert_int_equal(bands, 31);

    rig_start(game, "classic", "--theme", TEST_DATA "/format-3/winning-theme");
    assert_int_equal(shell_theme(game->shell)->win, WIN_FIREWORKS);
    assert_int_equal(shell_theme(game->shell)->instrument, BAND_TOY_PIANO);
    assert_int_equal(shell_theme(game->shell)->sprites[SPRITE_CONFETTI].count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_kind_of_throw_crosses_the_board),
        rig_test(a_real_die_is_thrown_for_all_to_see),
        rig_test(with_reduced_motion_they_stay_in_the_tray),
        rig_test(a_tumbling_die_repaints_little_of_the_window),
        rig_test(each_world_wins_in_its_own_way_and_then_rests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
