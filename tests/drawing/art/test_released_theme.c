// A theme that the first release opened. Every later one must open it whole, so never change it.
#include "alloc.h"
#include "drawings.h"
#include "menu_art.h"
#include "sound.h"

#define FOLDER TEST_DATA "/format-1/theme"

static void add_colors(buffer *out, const color *colors, size_t count) {
    for (size_t i = 0; i < count; i++) {
        color each = colors[i];
        buffer_printf(out, "%02x%02x%02x", each.r, each.g, each.b);
        buffer_printf(out, each.a < 255 ? "%02x " : " ", each.a);
    }
}

static void assert_colors(const color *colors, size_t count, const char *expected) {
    buffer found = {0};
    add_colors(&found, colors, count);
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
}

#define assert_list(list, expected) assert_colors((list).colors, (size_t)(list).count, expected)
#define assert_each(expected, ...)                                                                 \
    assert_colors((color[]){__VA_ARGS__}, COUNT_OF(((color[]){__VA_ARGS__})), expected)

static void its_words_colours_and_numbers(void **state) {
    (void)state;
    art *look = drawings_load(FOLDER);
    const theme *read = art_theme(look);
    assert_string_equal(read->name, "Zoë's pond");
    assert_contains(read->font, "marks.ttf");
    assert_string_equal(read->words.up, "Up the reed to {square}");
    assert_string_equal(read->words.down, "Down the eel to {square}");
    assert_string_equal(read->words.ladder, "Reed");
    assert_string_equal(read->words.snake, "Eel");
    const palette *inks = &read->palette;
    assert_each("102030 102031cc f0f0f2 d0d0d3 f0f0f4 102035 405066 ", inks->background,
                inks->panel, inks->panel_text, inks->panel_dim, inks->card, inks->card_text,
                inks->card_dim);
    assert_each("f0c007 a07008 102039 60d0fa b0201b ", inks->button, inks->button_edge,
                inks->button_text, inks->focus, inks->danger);
    assert_list(read->backdrop, "224466 112233 ");
    assert_list(read->board.squares, "ffffff dcefff eeffdd ");
    assert_each("ffe001 ffc0c2 ffd003 3f7fb4 8090a5 406086 102037 00001080 00002040 ",
                read->board.ladder_square, read->board.snake_square, read->board.goal_square,
                read->board.ground, read->board.seam, read->board.arrows, read->board.text,
                read->board.outline, read->board.shadow);
    assert_list(read->snakes.colors, "cc0000 00aa00 0000cc cccc00 00cccc cc6600 ");
    assert_list(read->snakes.accents, "ffeeee eeffee ");
    assert_list(read->ladders.colors, "778866 668877 ");
    assert_list(read->ladders.accents, "ccddbb ");
    assert_colors(read->pieces, 6, "e03031 2070e2 f0d023 7040c4 20a045 f08016 ");
    assert_each("fffff1 202022 c0c0c3 ", read->die.face, read->die.ink, read->die.edge);
    assert_true(read->board.rounding == 12 && read->board.text_size == 33);
    assert_true(!read->snakes.taper && read->snakes.lean == 75 && read->snakes.width == 80);
    assert_true(read->marks.size == 20 && read->marks.height == 85);
    art_release(look);
}

static void its_pictures(void **state) {
    (void)state;
    static const char *const NAMES[SPRITE_COUNT][2] = {[SPRITE_WASH] = {"shaded"},
                                                       [SPRITE_SCENE] = {"dot"},
                                                       [SPRITE_PATTERN] = {"disc"},
                                                       [SPRITE_LEFT] = {"strip"},
                                                       [SPRITE_RIGHT] = {"dot"},
                                                       [SPRITE_TOP] = {"disc"},
                                                       [SPRITE_BOTTOM] = {"drawn"},
                                                       [SPRITE_TOP_LEFT] = {"drawn"},
                                                       [SPRITE_TOP_RIGHT] = {"dot"},
                                                       [SPRITE_BOTTOM_LEFT] = {"shaded"},
                                                       [SPRITE_BOTTOM_RIGHT] = {"strip"},
                                                       [SPRITE_FRAME] = {"strip"},
                                                       [SPRITE_CORNER] = {"shaded"},
                                                       [SPRITE_TEXTURE] = {"disc", "dot"},
                                                       [SPRITE_ARROW] = {"drawn"},
                                                       [SPRITE_TURN] = {"disc"},
                                                       [SPRITE_GOAL] = {"dot"},
                                                       [SPRITE_FILLER] = {"shaded"},
                                                       [SPRITE_BODY] = {"strip", "shaded"},
                                                       [SPRITE_HEAD] = {"disc", "dot"},
                                                       [SPRITE_REACTION] = {"drawn"},
                                                       [SPRITE_TAIL] = {"disc"},
                                                       [SPRITE_LADDER] = {"strip"},
                                                       [SPRITE_PIECE] = {"disc", "dot"},
                                                       [SPRITE_MARK] = {"drawn"},
                                                       [SPRITE_FACE] = {"shaded"},
                                                       [SPRITE_PIP] = {"dot"}};
    art *look = drawings_load(FOLDER);
    assert_null(art_refusal(look, 0));
    for (sprite which = 0; which < SPRITE_COUNT; which++) {
        const file_list *files = &art_theme(look)->sprites[which];
        for (int i = 0; i < 2 && NAMES[which][i]; i++) {
            assert_int_equal(files->count, NAMES[which][1] ? 2 : 1);
            assert_contains(files->paths[i], phrase_of("/%s.", NAMES[which][i]).text);
        }
    }
    image *svg = art_piece(look, PLAYER_RED, 40);
    image *png = art_piece(look, PLAYER_BLUE, 40);
    assert_true(drawings_alike(drawings_pixel(svg, 20, 24), color_hex(0xE03031), 1));
    assert_true(drawings_alike(drawings_pixel(png, 20, 24), color_hex(0x008080), 1));
    image_release(svg);
    image_release(png);
    art_release(look);
}

// It was made before themes had menus, so its colours meet the default's wood.
static void its_menus_are_no_harder_to_read_than_its_panels_were(void **state) {
    (void)state;
    art *look = drawings_load(FOLDER);
    const palette *inks = &art_theme(look)->palette;
    assert_contains(art_theme(look)->sprites[SPRITE_MENU_TEXTURE].paths[0], "planks.svg");
    assert_true(color_contrast(inks->panel_dim, art_button_color(look)) >= 4.5f);
    float plain = color_contrast(inks->panel_dim, art_panel_color(look));
    image *tile = art_panel_tile(look, 80);
    for (int i = 0; i < 80 * 80; i++) {
        color behind = drawings_pixel(tile, i % 80, i / 80);
        assert_true(color_contrast(inks->panel_dim, behind) >= 0.98f * plain);
    }
    image_release(tile);
    art_release(look);
}

static void its_sounds(void **state) {
    (void)state;
    art *look = drawings_load(FOLDER);
    const char *paths[SOUND_COUNT] = {0};
    for (sound_name name = SOUND_THROW; name <= SOUND_HINT; name++) {
        paths[name] = theme_sound(art_theme(look), sound_key(name));
        require(paths[name]);
        assert_contains(paths[name], "plop.wav");
    }
    audio *sounds = sound_open();
    problem why;
    assert_true(sound_replace(sounds, paths, &why));
    sound_close(sounds);
    art_release(look);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_words_colours_and_numbers),
        cmocka_unit_test(its_pictures),
        cmocka_unit_test(its_menus_are_no_harder_to_read_than_its_panels_were),
        cmocka_unit_test(its_sounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
