// What every shipped theme promises to people who see less well.
#include "alloc.h"
#include "drawings.h"
#include "menu_art.h"

static const char *const THEMES[] = {"jungle", "cloth", "playground", "night", "contrast"};

static void assert_legible(const theme *in, const char *what, color text, color behind) {
    float contrast = color_contrast(text, behind);
    if (contrast < 4.5f) {
        fail_msg("%s: %s has a contrast of %.2f on #%02x%02x%02x", in->id, what, (double)contrast,
                 behind.r, behind.g, behind.b);
    }
}

static void every_pair_of_plain_colors_is_legible(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        art *look = drawings_load(THEMES[i]);
        const theme *style = art_theme(look);
        const palette *ui = &style->palette;
        assert_legible(style, "panel_text", ui->panel_text, ui->background);
        assert_legible(style, "panel_dim", ui->panel_dim, ui->background);
        assert_legible(style, "card_text", ui->card_text, ui->card);
        assert_legible(style, "card_dim", ui->card_dim, ui->card);
        assert_legible(style, "danger", ui->danger, ui->card);
        assert_legible(style, "button_text", ui->button_text, ui->button);
        assert_legible(style, "the die", style->die.ink, style->die.face);
        assert_legible(style, "a number", style->board.text, style->board.ladder_square);
        assert_legible(style, "a number", style->board.text, style->board.snake_square);
        assert_legible(style, "a number", style->board.text, style->board.goal_square);
        for (int square = 0; square < style->board.squares.count; square++) {
            assert_legible(style, "a number", style->board.text,
                           style->board.squares.colors[square]);
        }
        art_release(look);
    }
}

// A panel may go anywhere. Bare text keeps out of the scenery on the left and along the edges.
static void check_backdrop(const art *look, int width, int height) {
    const theme *style = art_theme(look);
    const palette *ui = &style->palette;
    image *backdrop = image_create(IMAGE_OPAQUE, width, height);
    art_draw_backdrop(look, backdrop);
    float side = (float)(width < height ? width : height);
    rect calm = rect_inset(backdrop->clip, 0.03f * side);
    rect_cut_left(&calm, 0.25f * side, 0);
    color panel = {ui->panel.r, ui->panel.g, ui->panel.b, 255};
    for (int y = 0; y < height; y += 3) {
        for (int x = y % 4; x < width; x += 4) {
            color bare = drawings_pixel(backdrop, x, y);
            color covered = color_mix(bare, panel, (float)ui->panel.a / 255);
            assert_legible(style, "panel_text on a panel", ui->panel_text, covered);
            assert_legible(style, "panel_dim on a panel", ui->panel_dim, covered);
            if (rect_contains(calm, (point){(float)x, (float)y})) {
                assert_legible(style, "panel_text on the backdrop", ui->panel_text, bare);
                assert_legible(style, "panel_dim on the backdrop", ui->panel_dim, bare);
            }
        }
    }
    image_release(backdrop);
}

static void check_menus(const art *look) {
    const theme *style = art_theme(look);
    const color texts[] = {style->palette.panel_text, style->palette.panel_dim};
    image *tile = art_panel_tile(look, 320);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_legible(style, "text on a button", texts[i], style->menus.button);
        for (int y = 0; y < tile->height; y += 2) {
            for (int x = y % 3; x < tile->width; x += 3) {
                assert_legible(style, "text on a menu", texts[i], drawings_pixel(tile, x, y));
            }
        }
    }
    image_release(tile);
}

static void text_is_legible_over_the_real_backdrop(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        art *look = drawings_load(THEMES[i]);
        check_backdrop(look, 640, 400);
        check_backdrop(look, 300, 480);
        check_menus(look);
        art_release(look);
    }
}

// How many pixels are plainly of another grey, with each piece's own grey taken as the level.
static int count_unlike(const image *first, color first_hue, const image *second,
                        color second_hue) {
    int count = 0;
    for (int y = 0; y < first->height; y++) {
        for (int x = 0; x < first->width; x++) {
            color a = drawings_pixel(first, x, y);
            color b = drawings_pixel(second, x, y);
            bool marked_a = color_contrast(a, first_hue) >= 2.5f;
            bool marked_b = color_contrast(b, second_hue) >= 2.5f;
            count += a.a == 255 && b.a == 255 && marked_a != marked_b && color_contrast(a, b) >= 2;
        }
    }
    return count;
}

// Each colour has a mark that stands out from it, in a shape that no other has.
static void assert_marks_differ(const art *look, int who) {
    enum { HEIGHT = 96, LEAST_UNLIKE = 40 };
    const theme *style = art_theme(look);
    int above =
        art_has_character(look, who) ? style->characters[who].mark_height : style->marks.height;
    image *pieces[PLAYER_COLOR_COUNT];
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        image *made = pieces[which] =
            art_character(look, &(seat){.color = which, .character = who}, MOOD_WAITING, HEIGHT);
        color mark = drawings_pixel(made, made->width / 2, HEIGHT * (100 - above) / 100);
        assert_true(color_contrast(mark, style->pieces[which]) >= 3);
        for (player_color other = 0; other < which; other++) {
            require(pieces[other]->width == made->width);
            assert_in_range(
                count_unlike(made, style->pieces[which], pieces[other], style->pieces[other]),
                LEAST_UNLIKE, HEIGHT * HEIGHT);
        }
    }
    for (player_color which = 0; which < PLAYER_COLOR_COUNT; which++) {
        image_release(pieces[which]);
    }
}

static void pieces_are_told_apart_in_greyscale(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        art *look = drawings_load(THEMES[i]);
        for (int who = 0; who < CHARACTER_COUNT; who++) {
            assert_marks_differ(look, who);
        }
        art_release(look);
    }
}

static void each_is_a_world_with_pictures_of_its_own(void **state) {
    (void)state;
    static const sprite OWN[] = {SPRITE_FRAME,    SPRITE_GOAL,   SPRITE_BODY, SPRITE_HEAD,
                                 SPRITE_REACTION, SPRITE_LADDER, SPRITE_FACE, SPRITE_PIP};
    for (size_t i = 0; i < COUNT_OF(THEMES); i++) {
        art *look = drawings_load(THEMES[i]);
        const theme *style = art_theme(look);
        for (size_t j = 0; j < COUNT_OF(OWN); j++) {
            require(style->sprites[OWN[j]].count > 0);
            assert_contains(style->sprites[OWN[j]].paths[0], style->folder);
        }
        for (int who = 0; who < CHARACTER_COUNT; who++) {
            int piece = art_has_character(look, who) ? SPRITE_CHARACTER + who : SPRITE_PIECE;
            assert_contains(style->sprites[piece].paths[0], style->folder);
        }
        assert_int_equal(style->snakes.colors.count, ROUTE_COLORS);
        art_release(look);
    }
    art *playground = drawings_load("playground");
    assert_string_equal(narrate_jump(&art_theme(playground)->words, (snl_jump){16, 6}).text,
                        "Down the slide to 6");
    art_release(playground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_of_plain_colors_is_legible),
        cmocka_unit_test(text_is_legible_over_the_real_backdrop),
        cmocka_unit_test(pieces_are_told_apart_in_greyscale),
        cmocka_unit_test(each_is_a_world_with_pictures_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
