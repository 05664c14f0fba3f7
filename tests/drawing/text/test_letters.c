// Where text may be parted.
#include "alloc.h"
#include "phrase.h"
#include "testing.h"
#include "typeset.h"

static void a_cluster_is_what_is_drawn_as_one(void **state) {
    (void)state;
    static const char *const clusters[] = {
        "a",        "e\u0301",  "क्षि",     "น้ำ", "\u1112\u1161\u11AB",
        "👍🏽", "👩\u200D🚀", "❤\uFE0F", "🇮🇳", "蛇"};
    for (size_t i = 0; i < COUNT_OF(clusters); i++) {
        phrase twice = phrase_of("%s%s", clusters[i], clusters[i]);
        assert_int_equal(letters_cluster_length(twice.text), strlen(clusters[i]));
    }
    assert_int_equal(letters_cluster_length(""), 0);
}

static void only_chinese_and_japanese_break_without_a_space(void **state) {
    (void)state;
    assert_true(letters_allow_break(U'蛇', U'梯'));
    assert_true(letters_allow_break(U'へ', U'び'));
    assert_true(letters_allow_break(U'。', U'蛇'));
    assert_false(letters_allow_break(U'蛇', U'。'));
    assert_false(letters_allow_break(U'「', U'蛇'));
    assert_false(letters_allow_break(U'사', U'다'));
    assert_false(letters_allow_break(U'क', U'म'));
    assert_false(letters_allow_break('a', 'b'));
}

static void selectors_and_joiners_have_no_picture(void **state) {
    (void)state;
    assert_true(letters_is_invisible(0xFE0F) && letters_is_invisible(0xE0100));
    assert_true(letters_is_invisible(0x200D));
    assert_false(letters_is_invisible(0x301));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cluster_is_what_is_drawn_as_one),
        cmocka_unit_test(only_chinese_and_japanese_break_without_a_space),
        cmocka_unit_test(selectors_and_joiners_have_no_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
