// The title and instructions for print in board files.
#include "alloc.h"
#include "board_file.h"
#include "samples.h"
#include "testing.h"

static board_design *parse(const char *text) {
    problem why;
    board_design *design = samples_parse_board(text, &why);
    if (!design) {
        fail_msg("%s\n%s", text, problem_describe(&why).text);
    }
    require(design);
    return design;
}

static void the_fixture_is_read_and_written_back(void **state) {
    (void)state;
    char *text = testing_read_file(TEST_DATA "/format-2/print.board");
    board_design *design = parse(text);
    assert_string_equal(design->print_title, "Past tenses");
    assert_string_equal(design->instructions,
                        "Work in pairs; take turns.\nLadder 3 to 11 needs a whole sentence.");
    assert_int_equal(snl_board_jump_count(design->board), 0);
    buffer out = {0};
    board_file_write(design, &out);
    *strchr(strstr(text, "format = 2"), '2') = '3';
    assert_string_equal(out.bytes, text);
    buffer_free(&out);
    design_destroy(design);
    free(text);
}

static void any_words_come_back_the_same(void **state) {
    (void)state;
    static const char *const WORDS[] = {"\"Quoted\"", "# 1; [snakes]", "from, to", " a, b,,",
                                        "17 = 4",     "Snake 9 to 2",  "كلمة cat"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        board_design *design = parse("[board]\n");
        design_set_print_words(design, WORDS[i], WORDS[i]);
        buffer out = {0};
        board_file_write(design, &out);
        board_design *read = parse(out.bytes);
        assert_string_equal(read->print_title, WORDS[i]);
        assert_string_equal(read->instructions, WORDS[i]);
        design_destroy(read);
        design_destroy(design);
        buffer_free(&out);
    }
}

static void typed_forms_read_alike(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        "[PRINT]\r\n  Title: Verbs\r\n# note\r\nINSTRUCTIONS: Go, go",
        "Print:\ntitle = “Verbs”\ninstructions = \"Go, go\"\n",
        "[print],,\ntitle,Verbs,\ninstructions,\"Go, go\",\n",
        "[print]\ntitle\tVerbs\ninstructions\tGo, go\n"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        board_design *design = parse(FORMS[i]);
        assert_string_equal(design->print_title, "Verbs");
        assert_string_equal(design->instructions, "Go, go");
        design_destroy(design);
    }
}

static void a_title_above_the_first_section_is_still_only_a_title(void **state) {
    (void)state;
    board_design *design = parse("Title: Verbs\nInstructions: none\n[ladders]\n3 = 11\n");
    assert_null(design->print_title);
    assert_null(design->instructions);
    design_destroy(design);
}

static void faults_name_their_line(void **state) {
    (void)state;
    phrase too_long = phrase_of("[print]\ninstructions = %0300d\ninstructions = %0300d\n", 1, 2);
    const char *const faults[][2] = {
        {"[print]\ntitle = A\n3 = 11\n", "is below [print]"},
        {"[print]\ninstructions = A\nThen go on.\n", "is below [print]"},
        {"[print]\ntitle = A\ntitle = B\n", "two titles"},
        {too_long.text, "limit of 500"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        problem why;
        assert_null(samples_parse_board(faults[i][0], &why));
        assert_contains(why.reason, faults[i][1]);
        assert_int_equal(why.line, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_is_read_and_written_back),
        cmocka_unit_test(any_words_come_back_the_same),
        cmocka_unit_test(typed_forms_read_alike),
        cmocka_unit_test(a_title_above_the_first_section_is_still_only_a_title),
        cmocka_unit_test(faults_name_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
