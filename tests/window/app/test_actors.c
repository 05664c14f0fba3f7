// The snakes and the scenery, in the window's real pixels.
#include "testing.h"

#include "alloc.h"
#include "art.h"
#include "hands.h"
#include "scratch.h"
#include "sight.h"
#include "snake_pose.h"

static const char *const WORLDS[] = {"jungle", "cloth", "night", "playground"};

static void start_by_a_snake(rig *game, const char *world, const char *throws) {
    scratch_write("one.board", "[board]\nsquares = 36\n[jumps]\n2 = 31\n33 = 4\n");
    rig_start(game, "one.board", "--players", "1", "--start", "one", "--theme", world, "--throws",
              throws);
    hand_key(game, SDLK_SPACE, 0);
    rig_rest(game);
}

static const image *frame_of(const rig *game) {
    return display_frame(game->app->window);
}

static uint64_t hash_of(const rig *game, rect area) {
    image *part = image_create(IMAGE_OPAQUE, (int)area.w, (int)area.h);
    image_draw(part, frame_of(game), transform_at(-roundf(area.x), -roundf(area.y)));
    uint64_t hash = sight_hash(part);
    image_release(part);
    return hash;
}

static void assert_nothing_left_behind(const rig *game) {
    image *afresh = image_create(IMAGE_OPAQUE, frame_of(game)->width, frame_of(game)->height);
    canvas_paint(game->gui->canvas, afresh, true);
    assert_true(sight_hash(afresh) == hash_of(game, game->gui->window));
    image_release(afresh);
}

static rect round_the_snake(const rig *game, float along, float size) {
    const playfield *field = &rig_table(game)->field;
    return rect_around(
        board_place_to_pixels(&field->board, route_at(routes_from(field->jumps, 33), along)),
        size * field->board.cell, size * field->board.cell);
}

static void wait_for(rig *game, beat_kind kind, float t) {
    const director *showing = rig_table(game)->director;
    while (director_beat(showing)->kind != kind ||
           beat_progress(director_beat(showing), director_shown_time(showing)) < t) {
        rig_wait(game, 0.01);
        require(director_beat(showing));
    }
    rig_draw(game);
}

static void a_bulge_runs_down_the_curve_under_the_numbers(void **state) {
    rig *game = *state;
    start_by_a_snake(game, "jungle", "1,2");
    const theme *style = art_theme(game->gui->look);
    const board_place *place = &rig_table(game)->field.board;
    rect middle_rows = {place->origin.x, place->origin.y + 2 * place->cell, 6 * place->cell,
                        2 * place->cell};
    int lettering = sight_count(game, middle_rows, style->board.text);
    assert_true(lettering > 100);
    uint64_t at_rest[] = {hash_of(game, round_the_snake(game, 0.45f, 0.3f)),
                          hash_of(game, round_the_snake(game, 0.75f, 0.3f))};
    hand_key(game, SDLK_SPACE, 0);
    wait_for(game, BEAT_SLIDE, 0.5f * SNAKE_POP);
    assert_true(hash_of(game, round_the_snake(game, 0.45f, 0.3f)) != at_rest[0]);
    assert_true(hash_of(game, round_the_snake(game, 0.75f, 0.3f)) == at_rest[1]);
    assert_int_equal(sight_count(game, middle_rows, style->board.text), lettering);
    wait_for(game, BEAT_SLIDE, 0.76f * SNAKE_POP);
    assert_true(hash_of(game, round_the_snake(game, 0.45f, 0.3f)) == at_rest[0]);
    assert_true(hash_of(game, round_the_snake(game, 0.75f, 0.3f)) != at_rest[1]);
    rig_rest(game);
    sight_assert_pieces(game);
}

static void no_act_leaves_anything_behind(void **state) {
    rig *game = *state;
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        start_by_a_snake(game, WORLDS[i], "1,2");
        hand_key(game, SDLK_SPACE, 0);
        for (int frame = 0; frame < 24; frame++) {
            rig_wait(game, 0.27);
            app_draw(game->app);
            assert_nothing_left_behind(game);
        }
        assert_true(rig_rest(game) < 4);
    }
}

static void a_snake_sulks_when_a_piece_passes_and_gets_over_it(void **state) {
    rig *game = *state;
    start_by_a_snake(game, "jungle", "1,4");
    const snake_feeling *feeling = rig_table(game)->board.snakes.feelings;
    hand_key(game, SDLK_SPACE, 0);
    uint64_t watching = hash_of(game, round_the_snake(game, 0, 0.4f));
    while (director_beat(rig_table(game)->director)) {
        rig_wait(game, 0.05);
        app_draw(game->app);
    }
    assert_true(feeling->square == 33 && feeling->side != 0);
    assert_true(hash_of(game, round_the_snake(game, 0, 0.4f)) != watching);
    assert_true(rig_rest(game) < 10);
    assert_int_equal(feeling->square, 0);
}

static bool sways(rig *game) {
    rect area = round_the_snake(game, 0.1f, 0.7f);
    hand_point(game, HAND_MOUSE, INPUT_MOVE, (point){639, 0});
    uint64_t before = hash_of(game, area);
    bool moved = false;
    for (int frame = 0; frame < 8; frame++) {
        rig_wait(game, 0.3);
        rig_draw(game);
        moved |= hash_of(game, area) != before;
    }
    return moved;
}

static void snakes_sway_but_not_in_high_contrast_or_reduced_motion(void **state) {
    rig *game = *state;
    start_by_a_snake(game, "contrast", "1");
    assert_false(sways(game));
    start_by_a_snake(game, "jungle", "1");
    assert_true(sways(game));
    game->shell->settings.reduced_motion = true;
    shell_apply_settings(game->shell);
    rig_rest(game);
    assert_false(sways(game));
}

static void the_scenery_answers_a_click_and_settles(void **state) {
    rig *game = *state;
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        rig_start(game, "classic", "--theme", WORLDS[i], "--size", "900x480");
        rig_rest(game);
        rect area =
            rect_overlap(art_prop_area(game->gui->look, 0, game->gui->window), game->gui->window);
        uint64_t at_rest = hash_of(game, area);
        hand_tap(game, HAND_TOUCH, rect_center(area));
        rig_wait(game, 0.4);
        rig_draw(game);
        assert_true(hash_of(game, area) != at_rest);
        assert_true(rig_rest(game) < 10);
        assert_true(hash_of(game, area) == at_rest);
        assert_int_equal(match_throw_count(rig_match(game)), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_bulge_runs_down_the_curve_under_the_numbers),
        rig_test(no_act_leaves_anything_behind),
        rig_test(a_snake_sulks_when_a_piece_passes_and_gets_over_it),
        rig_test(snakes_sway_but_not_in_high_contrast_or_reduced_motion),
        rig_test(the_scenery_answers_a_click_and_settles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
