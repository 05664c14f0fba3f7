#include "buffer.h"
#include "problem.h"
#include "testing.h"
#include "utf8.h"

static void every_letter_reads_back_as_it_was_written(void **state) {
    (void)state;
    for (uint32_t letter = 1; letter <= 0x10FFFF; letter++) {
        char bytes[UTF8_MAX_BYTES + 1] = "";
        size_t length = utf8_encode(letter, bytes);
        const char *at = bytes;
        bool surrogate = letter >= 0xD800 && letter <= 0xDFFF;
        require(utf8_next(&at) == (surrogate ? UTF8_INVALID : letter));
        require(at == bytes + (surrogate ? 1 : length));
    }
}

static void broken_bytes_are_not_letters(void **state) {
    (void)state;
    const char *broken[] = {"\x80", "\xC3", "\xC0\xAF", "\xE0\x80\xAF", "\xF4\x90\x80\x80",
                            "a\xFF"};
    for (size_t i = 0; i < sizeof broken / sizeof broken[0]; i++) {
        assert_false(utf8_is_valid(broken[i]));
    }
    assert_true(utf8_is_valid("aé€😀"));
    assert_int_equal(utf8_length("aé€😀"), 4);
}

static void a_copy_is_cut_between_letters(void **state) {
    (void)state;
    const size_t kept[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};
    for (size_t size = 1; size <= sizeof kept / sizeof kept[0]; size++) {
        char copy[16];
        utf8_copy(copy, size, "aé€😀");
        assert_int_equal(strlen(copy), kept[size - 1]);
    }
}

static void printable_text_cannot_work_a_terminal(void **state) {
    (void)state;
    char text[] = "a\x1B[2J\n\xC2\x9B\xFFé";
    utf8_make_printable(text);
    assert_string_equal(text, "a [2J  ?é");
}

static void a_buffer_grows_and_a_phrase_is_cut(void **state) {
    (void)state;
    buffer text = {0};
    assert_string_equal(buffer_text(&text), "");
    for (int i = 0; i < 1000; i++) {
        buffer_printf(&text, "%s", "é");
    }
    assert_int_equal(text.length, 2000);
    assert_int_equal(utf8_length(buffer_text(&text)), 1000);
    assert_int_equal(strlen(phrase_of("%s", buffer_text(&text)).text), sizeof(phrase) - 2);
    buffer_free(&text);
    assert_int_equal(text.length, 0);
    buffer_printf(&text, "%s", "");
    assert_non_null(text.bytes);
    buffer_free(&text);
}

static void a_problem_names_the_parts_that_it_has(void **state) {
    (void)state;
    problem why;
    assert_false(problem_set(&why, NULL, 0, "no %s", "good"));
    assert_string_equal(problem_describe(&why).text, "no good");
    problem_set(&why, "a\n.board", 0, "%s at all", why.reason);
    assert_string_equal(problem_describe(&why).text, "a .board: no good at all");
    problem_set(&why, why.file, 7, "%s", why.reason);
    assert_string_equal(problem_describe(&why).text, "a .board:7: no good at all");

    char path[3000] = "";
    memset(path, 'x', sizeof path - 1);
    problem_set(&why, path, 2, "still shown");
    assert_contains(problem_describe(&why).text, "x:2: still shown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_letter_reads_back_as_it_was_written),
        cmocka_unit_test(broken_bytes_are_not_letters),
        cmocka_unit_test(a_copy_is_cut_between_letters),
        cmocka_unit_test(printable_text_cannot_work_a_terminal),
        cmocka_unit_test(a_buffer_grows_and_a_phrase_is_cut),
        cmocka_unit_test(a_problem_names_the_parts_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
