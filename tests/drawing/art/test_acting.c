// What a theme says about acting, and the layers that a living board is made of.
#include "art.h"
#include "board_layers.h"
#include "drawings.h"

static const rect WINDOW = {0, 0, 640, 400};

static void every_key_of_format_2_is_read(void **state) {
    (void)state;
    art *look = drawings_load(TEST_DATA "/format-2/acting-theme");
    const theme *read = art_theme(look);
    assert_int_equal(read->snakes.act, ACT_GULP);
    for (int face = SPRITE_WATCHING; face <= SPRITE_SPARKLE; face++) {
        assert_contains(read->sprites[face].paths[0], "disc.svg");
    }
    assert_true(read->props[1].act == PROP_FALL && read->props[1].voice == VOICE_TWINKLE);
    rect area = art_prop_area(look, 1, WINDOW);
    assert_true(area.x == 580 && area.y == 360 && area.w == 20 && area.h == 20);
    assert_contains(read->sprites[SPRITE_PROP].paths[0], "toucan"); // the default's other one stays

    image *page = image_create(IMAGE_OPAQUE, (int)WINDOW.w, (int)WINDOW.h);
    art_draw_bare_backdrop(look, page);
    assert_false(drawings_alike(drawings_pixel(page, 590, 370), color_hex(0xFFAA00), 40));
    art_draw_backdrop(look, page);
    assert_true(drawings_alike(drawings_pixel(page, 590, 370), color_hex(0xFFAA00), 1));
    image_release(page);
    art_release(look);
}

static void a_released_theme_gets_none_of_the_defaults_acting(void **state) {
    (void)state;
    art *look = drawings_load(TEST_DATA "/format-1/theme");
    assert_int_equal(art_theme(look)->snakes.act, ACT_PLAIN);
    for (int which = SPRITE_WATCHING; which < SPRITE_PROP_SPARKLE + THEME_PROPS; which++) {
        assert_int_equal(art_theme(look)->sprites[which].count, 0);
    }
    art_release(look);
}

static void stamp(image *onto, const cutout_list *cuts) {
    for (size_t i = 0; i < cuts->count; i++) {
        image_draw(onto, cuts->items[i].picture,
                   transform_at(cuts->items[i].at.x, cuts->items[i].at.y));
    }
}

static void layers_of_any_part_add_up_to_the_still_board(void **state) {
    (void)state;
    enum { SIDE = 300 };
    art *look = drawings_load("jungle");
    board_design *design = design_create("Classic", snl_board_classic());
    routes *jumps = routes_create(design);
    board_place place = board_place_fit(grid_of(design), (rect){-283, -131, 560, 560});
    image *still = image_create(IMAGE_TRANSLUCENT, SIDE, SIDE);
    art_draw_board_parts(look, still, design, jumps, &place, BOARD_FULL,
                         BOARD_EVERYTHING & ~BOARD_SNAKES, NULL);
    board_layers *layers =
        board_layers_create(look, design, &place, SIDE, SIDE, BOARD_FULL, NULL, NULL);
    assert_int_equal(layers->snake_count, 10);
    assert_true(layers->lettering.count >= 25);
    stamp(layers->ground, &layers->overlay);
    stamp(layers->ground, &layers->lettering);
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_true(drawings_alike(drawings_pixel(still, i % SIDE, i / SIDE),
                                   drawings_pixel(layers->ground, i % SIDE, i / SIDE), 4));
    }
    board_layers_destroy(layers);
    image_release(still);
    routes_destroy(jumps);
    design_destroy(design);
    art_release(look);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_of_format_2_is_read),
        cmocka_unit_test(a_released_theme_gets_none_of_the_defaults_acting),
        cmocka_unit_test(layers_of_any_part_add_up_to_the_still_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
