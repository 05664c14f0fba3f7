// What people write round a board is still there when the program has written it again.
#include "testing.h"

#include "alloc.h"
#include "board_file.h"
#include "design_edit.h"
#include "samples.h"

static void assert_written(const board_design *design, const char *expected) {
    buffer text = {0};
    board_file_write(design, &text);
    assert_string_equal(text.bytes, expected);
    buffer_free(&text);
}

static board_design *parse(const char *text) {
    problem why;
    board_design *design = samples_parse_board(text, &why);
    require(design);
    return design;
}

// And that it stays so, however often it is saved.
static void assert_becomes(const char *typed, const char *expected) {
    const char *texts[] = {typed, expected};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        board_design *design = parse(texts[i]);
        assert_written(design, expected);
        design_destroy(design);
    }
}

#define TOP BOARD_FILE_FIRST_LINE "\n"
#define BOARD "\n[board]\nformat = 3\nname = mine.v2\nsquares = 100\ncolumns = 10\n"

static void comments_stay_with_their_lines(void **state) {
    (void)state;
    assert_becomes("squares = 100\n# by Ann\n[board]\nname = mine.v2", TOP "# by Ann\n" BOARD);
    assert_becomes(BOARD_FILE_DRAFT_LINE "00000000000000ab\n" TOP BOARD, TOP BOARD);
    assert_becomes(BOARD_FILE_DRAFT_LINE "make\n[board]\nsquares = 100\nname = mine.v2",
                   TOP BOARD_FILE_DRAFT_LINE "make\n" BOARD);
    assert_becomes("Our board\n# by Ann\n[board]\nsquares = 20 ; small\n# Mind these\n[snakes]\n"
                   "17-4 # the long one\n; for Bo\n12-8\n[ladders] # few\n3 to 11\n[specials]\n"
                   "6 = skip turn # nap\n[labels]\n# a rhyme\n2 = No. #1\n[questions]\nQ: Who?\n"
                   "# from page two\nQ: Why?\n# The end",
                   TOP "# Our board\n# by Ann\n\n[board]\nformat = 3\nname = mine.v2\n"
                       "squares = 20  # small\ncolumns = 5\n\n[ladders]\n# few\n3 = 11\n\n"
                       "# Mind these\n[snakes]\n# for Bo\n12 = 8\n17 = 4  # the long one\n\n"
                       "[specials]\n6 = miss a turn  # nap\n\n[labels]\n# a rhyme\n2 = No. #1\n\n"
                       "[questions]\nquestion = Who?\n\n# from page two\nquestion = Why?\n\n"
                       "# The end\n");
}

static void a_spreadsheets_notes_become_comments(void **state) {
    (void)state;
    assert_becomes("From,To,Note\n4,14,\"Shared,\nand smiled\"\n17,7,Fibbed\n",
                   TOP BOARD "\n[ladders]\n4 = 14  # \"Shared, and smiled\"\n\n"
                             "[snakes]\n17 = 7  # Fibbed\n");
    assert_becomes("Square,Special,Note\n6,miss a turn,Nap\n",
                   TOP BOARD "\n[specials]\n6 = miss a turn  # Nap\n");
    assert_becomes("Square,Label,Note\n6,Cat,Bo's\n", TOP BOARD "\n[labels]\n# Bo's\n6 = Cat\n");
    assert_becomes("[pictures]\n6 = cat.png # Bo's\n",
                   TOP BOARD "\n[pictures]\n# Bo's\n6 = cat.png\n");
}

static void a_comment_outlasts_its_line(void **state) {
    (void)state;
    board_design *typed = parse("[ladders]\n4 = 14 # Ann's idea\n");
    board_design *edited = design_with_jump(typed, 4, (snl_jump){0}, &(problem){0});
    assert_written(edited, TOP BOARD "\n# Ann's idea\n");
    design_destroy(edited);
    design_destroy(typed);
}

static void no_comment_changes_the_board(void **state) {
    (void)state;
    snl_generator random = {5};
    for (int i = 0; i < 2000; i++) {
        char words[200];
        samples_awkward_text(&random, words, 30);
        words[strcspn(words, "\r\n")] = '\0';
        phrase text =
            phrase_of("; %s\nsquares = 20 ;#%s\n[jumps]\n4,14,x%s\n", words, words, words);
        board_design *typed = samples_parse_board(text.text, &(problem){0});
        if (typed) {
            buffer written = {0};
            board_file_write(typed, &written);
            board_design *again = parse(written.bytes);
            samples_assert_same_design(typed, again);
            assert_int_equal(again->notes.count, 0);
            design_destroy(again);
            design_destroy(typed);
            buffer_free(&written);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_stay_with_their_lines),
        cmocka_unit_test(a_spreadsheets_notes_become_comments),
        cmocka_unit_test(a_comment_outlasts_its_line),
        cmocka_unit_test(no_comment_changes_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
