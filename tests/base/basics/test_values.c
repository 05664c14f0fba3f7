#include "color.h"
#include "hash.h"
#include "testing.h"

static void contrast_is_that_of_wcag(void **state) {
    (void)state;
    color white = color_hex(0xFFFFFF);
    assert_near(color_contrast(color_hex(0), white), 21, 0.001);
    assert_near(color_contrast(white, color_hex(0x767676)), 4.54, 0.005);
    assert_near(color_contrast(color_hex(0x0000FF), white), 8.59, 0.005);
}

static void colours_mix_and_fade_within_their_ends(void **state) {
    (void)state;
    color from = color_hex(0x10C800);
    color to = color_hex(0x3000FF);
    assert_int_equal(color_mix(from, to, 0.5f).r, 0x20);
    assert_int_equal(color_mix(from, to, 0.5f).g, 100);
    assert_int_equal(color_mix(from, to, 3).b, 255);
    assert_int_equal(color_fade(color_fade(from, 0.8f), 0.5f).a, 102);
}

static void the_hash_is_fnv_1a_and_keeps_texts_apart(void **state) {
    (void)state;
    assert_true(hash_bytes(HASH_START, "a", 1) == UINT64_C(0xAF63DC4C8601EC8C));
    assert_true(hash_text(hash_text(HASH_START, "ab"), "c") !=
                hash_text(hash_text(HASH_START, "a"), "bc"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_is_that_of_wcag),
        cmocka_unit_test(colours_mix_and_fade_within_their_ends),
        cmocka_unit_test(the_hash_is_fnv_1a_and_keeps_texts_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
