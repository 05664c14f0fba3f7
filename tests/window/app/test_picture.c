// What the window shows of a game, pixel for pixel.
#include "testing.h"

#include "hands.h"
#include "scratch.h"
#include "sight.h"

#include <sys/stat.h>

static void throw_and_rest(rig *game) {
    hand_key(game, SDLK_SPACE, 0);
    rig_rest(game);
}

static void each_piece_is_painted_on_the_engines_square(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--players", "4", "--seed", "2", "--bump", "yes");
    for (int i = 0; i < 24; i++) {
        snl_game before = *match_game(rig_match(game));
        hand_key(game, SDLK_SPACE, 0);
        rig_wait(game, 0.9);
        app_draw(game->app); // in the middle of a hop, which must leave nothing behind
        rig_rest(game);
        sight_assert_pieces(game);
        if (match_game(rig_match(game))->squares[before.turn] != before.squares[before.turn]) {
            assert_true(sight_of_piece(game, before.squares, before.turn) < 0.4f);
        }
    }
}

static int ink_of_number(rig *game, int square) {
    rect area = playfield_square(&rig_table(game)->field, square);
    return sight_count(game, (rect){area.x, area.y, area.w, 0.45f * area.h},
                       art_theme(game->gui->look)->board.text);
}

static void a_piece_leaves_the_number_of_its_square_whole(void **state) {
    rig *game = *state;
    scratch_write("plain.board", "[board]\nsquares = 25\n");
    rig_start(game, "plain.board", "--players", "6", "--throws", "6,6,6,6,6,6,6,6,6,6,6,6",
              "--size", "800x600");
    rig_rest(game);
    int bare = ink_of_number(game, 12);
    assert_true(bare > 50);
    for (int player = 0; player < 6; player++) {
        throw_and_rest(game);
    }
    for (int player = 0; player < 6; player++) {
        throw_and_rest(game);
        assert_int_equal(match_game(rig_match(game))->squares[player], 12);
        assert_true(ink_of_number(game, 12) >= bare);
    }
}

static void a_short_sum_stays_on_one_line_in_a_tall_window(void **state) {
    rig *game = *state;
    scratch_write("sum.board", "[board]\nsquares = 25\n[rules]\nask = every\n[questions]\n"
                               "question = 144 ÷ 12\nanswer = 12\nwrong = 14\n");
    rig_start(game, "sum.board", "--size", "480x1000", "--speed", "instant");
    throw_and_rest(game);
    rect card = rect_inset(rig_widget(game, ID("question"))->area, 12);
    int lines = 0;
    bool in_line = false;
    for (int y = 0; y < (int)card.h; y++) {
        bool inked = sight_count(game, (rect){card.x, card.y + (float)y, card.w, 1},
                                 game->gui->palette->card_text) > 0;
        lines += inked && !in_line;
        in_line = inked;
    }
    assert_int_equal(lines, 1);
}

static void six_pieces_on_one_square_all_show_in_every_theme(void **state) {
    rig *game = *state;
    theme_list themes = theme_list_find();
    rig_start(game, "classic", "--players", "6", "--throws", "3,3,3,3,3,3", "--size", "800x600");
    for (int i = 0; i < 6; i++) {
        throw_and_rest(game);
    }
    assert_true(themes.count >= 5);
    for (int i = 0; i < themes.count; i++) {
        rig_drop(game, themes.entries[i].folder);
        rig_rest(game);
        assert_string_equal(art_theme(game->gui->look)->id, themes.entries[i].id);
        for (int player = 0; player < 6; player++) {
            assert_true(sight_of_piece(game, (int[]){3, 3, 3, 3, 3, 3}, player) > 0.6f);
        }
    }
    theme_list_free(&themes);
}

static void a_move_goes_on_through_a_resize_and_a_new_world(void **state) {
    rig *game = *state;
    rig_start(game, "classic", "--throws", "4");
    hand_click(game, ID("act"));
    rig_wait(game, 0.9);
    rig_resize(game, 500, 760);
    app_draw(game->app);
    hand_key(game, SDLK_ESCAPE, 0);
    float paused_at = director_shown_time(rig_table(game)->director);
    hand_click(game, ID("worlds"));
    hand_click(game, ID_AT("theme", 1));
    rig_rest(game);
    assert_near(director_shown_time(rig_table(game)->director), paused_at, 0);
    hand_key(game, SDLK_ESCAPE, 0);
    hand_key(game, SDLK_ESCAPE, 0);
    rig_rest(game);
    assert_int_equal(display_frame(game->app->window)->height, 760);
    assert_string_not_equal(art_theme(game->gui->look)->id, THEME_DEFAULT);
    assert_int_equal(match_game(rig_match(game))->squares[0], 14);
    sight_assert_pieces(game);
}

static void write_theme(const char *squares) {
    scratch_write("mine/theme.ini", phrase_of("[board]\nsquares = %s\n", squares).text);
}

static int pixels_of(rig *game, uint32_t rgb) {
    rig_rest(game);
    return sight_count(game, game->gui->window, color_hex(rgb));
}

static void a_dropped_theme_is_worn_and_f5_loads_it_again(void **state) {
    rig *game = *state;
    assert_int_equal(mkdir("mine", 0700), 0);
    write_theme("#f0a0f0");
    rig_start(game, "classic");
    assert_int_equal(pixels_of(game, 0xF0A0F0), 0);
    rig_drop(game, path_join(game->scratch, "mine").text);
    assert_true(pixels_of(game, 0xF0A0F0) > 1000);

    write_theme("#a0f0f0");
    hand_key(game, SDLK_F5, 0);
    assert_true(pixels_of(game, 0xA0F0F0) > 1000);
    assert_int_equal(pixels_of(game, 0xF0A0F0), 0);

    write_theme("#nocolour");
    hand_key(game, SDLK_F5, 0);
    assert_contains(rig_notices(game).text, "mine/theme.ini:2: ");
    assert_true(pixels_of(game, 0xA0F0F0) > 1000);

    write_theme("#f0f0a0");
    rig_start(game, "--continue");
    assert_true(pixels_of(game, 0xF0F0A0) > 1000);
}

static void f5_tries_the_theme_that_failed_at_the_start(void **state) {
    rig *game = *state;
    assert_int_equal(mkdir("mine", 0700), 0);
    write_theme("#nocolour");
    rig_start(game, "classic", "--theme", "mine");
    hand_key(game, SDLK_F5, 0);
    assert_contains(rig_notices(game).text, "mine/theme.ini:2: ");
    assert_null(strstr(rig_notices(game).text, "loaded again"));

    write_theme("#a0f0f0");
    hand_key(game, SDLK_F5, 0);
    assert_contains(rig_notices(game).text, "loaded again");
    assert_true(pixels_of(game, 0xA0F0F0) > 1000);

    rig_start(game, "classic", "--theme", "nowhere");
    rig_drop(game, path_join(game->scratch, "mine").text);
    write_theme("#f0a0f0");
    hand_key(game, SDLK_F5, 0);
    assert_true(pixels_of(game, 0xF0A0F0) > 1000);
}

static void a_refused_picture_is_told_and_the_theme_is_worn(void **state) {
    rig *game = *state;
    assert_int_equal(mkdir("mine", 0700), 0);
    write_theme("#f0a0f0\ngoal = words.svg");
    scratch_write("mine/words.svg", "<svg viewBox='0 0 9 9'>\n<text>Home</text></svg>");
    rig_start(game, "classic", "--theme", "mine");
    assert_contains(rig_notices(game).text, "mine/words.svg:2: <text> cannot be drawn");
    assert_true(pixels_of(game, 0xF0A0F0) > 1000);
}

// What the renderer was last given to show, or 0 when the window has none.
static uint64_t rendered(const rig *game) {
    SDL_Renderer *renderer = SDL_GetRenderer(rig_window());
    if (!renderer) {
        return 0;
    }
    image *copy = image_create(IMAGE_OPAQUE, (int)game->gui->window.w, (int)game->gui->window.h);
    assert_int_equal(
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB888, copy->pixels, copy->stride),
        0);
    uint64_t hash = sight_hash(copy);
    image_release(copy);
    return hash;
}

static void a_lost_device_leaves_the_same_picture(void **state) {
    static const Uint32 losses[] = {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET};
    rig *game = *state;
    rig_start(game, "classic", "--throws", "4");
    throw_and_rest(game);
    uint64_t expected = sight_hash(display_frame(game->app->window));
    assert_int_equal(rendered(game), 0);

    setenv("SDL_RENDER_DRIVER", "software", 1);
    rig_start(game, "classic", "--throws", "4");
    throw_and_rest(game);
    assert_int_equal(rendered(game), expected);
    for (int i = 0; i < 2; i++) {
        SDL_RenderClear(SDL_GetRenderer(rig_window()));
        assert_int_not_equal(rendered(game), expected);
        rig_send(game, (SDL_Event){.type = losses[i]});
        assert_true(app_draw(game->app));
        assert_int_equal(rendered(game), expected);
    }
}

static void assert_falls_still(rig *game) {
    assert_true(rig_rest(game) <= 10);
    rig_wait(game, 1.3);
    assert_false(app_draw(game->app));
}

static void all_motion_ends_within_ten_seconds_of_the_last_input(void **state) {
    rig *game = *state;
    scratch_write("short.board", "[board]\nsquares = 8\n");
    rig_start(game, "--throws", "6,1,2");
    assert_falls_still(game);
    rig_drop(game, "short.board");
    for (int i = 0; i < 3; i++) {
        assert_falls_still(game);
        hand_click(game, ID("act"));
    }
    assert_falls_still(game);
    assert_screen(game, "results");
    hand_key(game, SDLK_ESCAPE, 0);
    assert_falls_still(game);
}

static void a_boards_picture_is_kept_whatever_is_in_its_grids_padding(void **state) {
    rig *game = *state;
    rig_start(game, "classic");
    rig_rest(game);
    board_place place = rig_table(game)->board.whole;
    size_t used = offsetof(grid, crested) + sizeof place.grid.crested;
    for (int padding = 1; padding <= 2; padding++) {
        memset((char *)&place.grid + used, padding, sizeof place.grid - used);
        assert_non_null(gallery_layers(game->shell->pictures, game->gui, ID("table"),
                                       match_design(rig_match(game)), &place,
                                       board_place_frame(&place), true));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_piece_is_painted_on_the_engines_square),
        rig_test(a_piece_leaves_the_number_of_its_square_whole),
        rig_test(a_short_sum_stays_on_one_line_in_a_tall_window),
        rig_test(six_pieces_on_one_square_all_show_in_every_theme),
        rig_test(a_move_goes_on_through_a_resize_and_a_new_world),
        rig_test(a_dropped_theme_is_worn_and_f5_loads_it_again),
        rig_test(f5_tries_the_theme_that_failed_at_the_start),
        rig_test(a_refused_picture_is_told_and_the_theme_is_worn),
        rig_test(a_boards_picture_is_kept_whatever_is_in_its_grids_padding),
        rig_test(a_lost_device_leaves_the_same_picture),
        rig_test(all_motion_ends_within_ten_seconds_of_the_last_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
