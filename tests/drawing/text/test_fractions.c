// Which strokes are fractions, and how those are set.
#include "testing.h"

#include "alloc.h"
#include "font.h"
#include "fractions.h"

static void only_fractions_are_stacked(void **state) {
    (void)state;
    static const char *const CASES[][2] = {{"3/4 + 10/100.", "3⁄4 + 10⁄100."},
                                           {"(−1/2)", "(−1⁄2)"},
                                           {"2¾", "2\u00A03⁄4"},
                                           {"١/٤", "١⁄٤"},
                                           {"1/2/2030"},
                                           {"1.5/2"},
                                           {"3/2,5"},
                                           {"1/2x"},
                                           {"01/02"},
                                           {"2030/31"},
                                           {"km/h"},
                                           {"1/2²"},
                                           {"x^1/2"},
                                           {"1/"},
                                           {""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        buffer stacked = fractions_stacked(CASES[i][0]);
        assert_string_equal(stacked.bytes, CASES[i][CASES[i][1] != NULL]);
        buffer_free(&stacked);
    }
}

static long ink_of(font *face, const char *text, int size) {
    image *mask = font_render(face, text, size);
    long ink = 0;
    for (int y = 0; y < mask->height; y++) {
        for (int x = 0; x < mask->width; x++) {
            ink += ((const unsigned char *)mask->pixels)[(ptrdiff_t)y * mask->stride + x];
        }
    }
    image_release(mask);
    return ink;
}

static void both_numbers_are_whole_and_one_is_above_the_other(void **state) {
    (void)state;
    font *face = font_open(NULL, &(problem){0});
    require(face);
    assert_true(font_width(face, "88⁄88", 100) < font_width(face, "88", 100));
    // What is left of the ink is the bar's, whichever digit is on top.
    long eight = ink_of(face, "8", 62);
    long one = ink_of(face, "1", 62);
    assert_in_range(ink_of(face, "8⁄8", 100) - ink_of(face, "1⁄8", 100), (eight - one) * 95 / 100,
                    (eight - one) * 105 / 100);
    font_close(face);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_fractions_are_stacked),
        cmocka_unit_test(both_numbers_are_whole_and_one_is_above_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
