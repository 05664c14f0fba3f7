// The signs of the special squares, and the goal, in every theme.
#include "alloc.h"
#include "art.h"
#include "drawings.h"
#include "grid.h"

static const char *const THEMES[] = {"jungle", "cloth",    "playground",
                                     "night",  "contrast", (TEST_DATA "/format-1/theme")};
enum { SIZE = 48 };

// Clear, dark or light.
static int tone_of(color pixel) {
    return pixel.a < 128 ? 0 : 1 + (pixel.g > 190);
}

// The share of pixels that differ in tone, whatever their hue.
static float difference(const image *first, const image *second) {
    int differing = 0;
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++) {
            differing +=
                tone_of(drawings_pixel(first, x, y)) != tone_of(drawings_pixel(second, x, y));
        }
    }
    return (float)differing / (SIZE * SIZE);
}

static void the_five_differ_without_their_colours(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(THEMES); i++) {
        art *look = drawings_load(THEMES[i / 2]);
        image *signs[SNL_SPECIAL_BACK_TO_START + 1];
        for (snl_special_kind kind = 0; kind <= SNL_SPECIAL_BACK_TO_START; kind++) {
            signs[kind] = art_sign(look, (snl_special){2, kind, 3}, SIZE, i % 2);
            for (snl_special_kind earlier = 0; earlier < kind; earlier++) {
                assert_true(difference(signs[earlier], signs[kind]) > 0.15f);
            }
        }
        for (size_t kind = 0; kind < COUNT_OF(signs); kind++) {
            image_release(signs[kind]);
        }
        const theme *style = art_theme(look);
        assert_true(color_contrast(style->signs.ink, color_list_at(&style->signs.colors, 0)) >
                    4.5f);
        assert_true(color_contrast(style->signs.ink, color_list_at(&style->signs.colors, 1)) >
                    4.5f);
        art_release(look);
    }
}

static board_design *sample(int goal, size_t special_count) {
    static const snl_special specials[] = {{2, SNL_SPECIAL_FORWARD, 2},
                                           {7, SNL_SPECIAL_FORWARD, 2},
                                           {8, SNL_SPECIAL_BACK, 2},
                                           {10, SNL_SPECIAL_FORWARD, 2}};
    snl_board_plan plan = {25, NULL, 0, goal, specials, special_count};
    return design_create("", snl_board_build(&plan, NULL));
}

static void an_arrow_points_along_the_path(void **state) {
    (void)state;
    board_design *design = sample(0, 4);
    assert_true(sign_heading(design, 2).x == 1 && sign_heading(design, 7).x == -1);
    assert_true(sign_heading(design, 8).x == 1 && sign_heading(design, 10).y == -1);
    design_destroy(design);
}

static bool square_differs(const image *first, const image *second, rect area) {
    point middle = rect_center(area);
    for (int step = -10; step <= 10; step++) {
        int x = (int)middle.x + step;
        int y = (int)middle.y + step;
        if (!drawings_alike(drawings_pixel(first, x, y), drawings_pixel(second, x, y), 80)) {
            return true;
        }
    }
    return false;
}

// In outlines no square is tinted, so only a picture can make the difference.
static void a_board_shows_its_signs_and_has_its_trophy_on_the_goal(void **state) {
    (void)state;
    art *look = drawings_load("jungle");
    board_design *plain = sample(0, 0);
    board_design *special = sample(23, 1);
    board_place place;
    image *before = drawings_board(look, plain, 400, BOARD_OUTLINES, &place);
    image *after = drawings_board(look, special, 400, BOARD_OUTLINES, &place);
    for (int square = 1; square <= 25; square++) {
        assert_int_equal(square_differs(before, after, board_place_square(&place, square)),
                         square == 2 || square == 23 || square == 25);
    }
    image_release(before);
    image_release(after);
    design_destroy(plain);
    design_destroy(special);
    art_release(look);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_five_differ_without_their_colours),
        cmocka_unit_test(an_arrow_points_along_the_path),
        cmocka_unit_test(a_board_shows_its_signs_and_has_its_trophy_on_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
