// Every word that goes into a page comes out of it.
#include "alloc.h"
#include "disk.h"
#include "page_layout.h"
#include "pages.h"
#include "scratch.h"
#include "testing.h"

static const char *const LONG_LABEL =
    "Think of a journey that you would like to make one day, then tell the others who would go "
    "with you, what you would pack, how you would travel and what you would hope to see when you "
    "got there.";

static buffer text_of(const board_design *design, print_choices choices) {
    buffer pdf = pages_print(design, choices, "page.pdf");
    buffer_free(&pdf);
    return pages_read("pdftotext page.pdf -");
}

static void check_labels_are_whole(const board_design *design, print_choices choices) {
    buffer text = text_of(design, choices);
    assert_contains(buffer_text(&text), design->name);
    for (int square = 1; square <= design_squares(design); square++) {
        if (design_label(design, square)) {
            assert_contains(buffer_text(&text), design_label(design, square));
        }
    }
    buffer_free(&text);
}

static board_design *speaking_board(void) {
    problem why;
    buffer file = {0};
    require(disk_read(TEST_DATA "/speaking.txt", 1 << 16, &file, &why));
    const char *labels[34];
    size_t count = 0;
    for (char *line = strtok(file.bytes, "\r\n"); line && count < 34; line = strtok(NULL, "\r\n")) {
        labels[count++] = line;
    }
    require(count == 34);
    board_design *design = pages_wordy_board("Let’s talk", labels, count);
    buffer_free(&file);
    return design;
}

static void the_speaking_board_is_whole_in_both_inks(void **state) {
    (void)state;
    board_design *design = speaking_board();
    check_labels_are_whole(design, (print_choices){0});
    check_labels_are_whole(design, (print_choices){.paper = PAGE_LETTER, .outlines = true});
    design_destroy(design);
}

static void other_scripts_are_whole(void **state) {
    (void)state;
    static const char *const LABELS[][4] = {
        {"आज मौसम कैसा है?", "विद्यालय कैसे जाते हैं?", "तीन पक्षियों के नाम बताइए।", "आओ बात करें"},
        {"ماذا فعلت في عطلة نهاية الأسبوع؟", "السَّلَامُ عَلَيْكُمْ", "حيوانات لا تطير", "هيا نتحدث"},
        {"Bạn thích ăn gì?", "Какая сегодня погода?", "A difficult office waffle", "Τι κάνεις;"}};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        board_design *design = pages_wordy_board(LABELS[i][3], LABELS[i], 3);
        check_labels_are_whole(design, (print_choices){.outlines = true});
        design_destroy(design);
    }
}

static page_layout lay_out(const board_design *design) {
    problem why;
    art *look = art_load(NULL, &why);
    page_layout layout;
    require(page_lay_out(&(print_order){design, look, {0}}, NULL, &layout));
    art_release(look);
    return layout;
}

static void check_line_is_clear(const page_layout *layout, int square, rect line) {
    rect number = rect_overlap(line, page_number(layout, square));
    assert_true(number.w * number.h < 0.05f * line.h * line.h);
    for (int i = 0; i < routes_count(layout->jumps); i++) {
        const route *jump = routes_get(layout->jumps, i);
        for (int k = 0; k < jump->point_count; k++) {
            point at = point_add((point){layout->squares.x, layout->squares.y},
                                 point_scale(jump->points[k], layout->unit));
            point nearest = {clampf(at.x, line.x, line.x + line.w),
                             clampf(at.y, line.y, line.y + line.h)};
            assert_true(point_distance(at, nearest) > jump->width / 2 * layout->unit);
        }
    }
}

static void words_fill_the_page_and_nothing_crosses_them(void **state) {
    (void)state;
    board_design *design = speaking_board();
    page_layout layout = lay_out(design);
    assert_int_equal(layout.listed.count, 0);
    assert_true(layout.cell.x != layout.cell.y);
    assert_true(layout.frame.w * layout.frame.h > 0.7f * layout.printable.w * layout.printable.h);
    for (int square = 2; square < 36; square++) {
        const word_flow *flow = &layout.flows[square];
        rect area = page_square(&layout, square);
        assert_true(flow->size >= PRINT_SMALLEST_WORDS);
        for (int i = 0; i < flow->count; i++) {
            check_line_is_clear(&layout, square, rect_moved(flow->lines[i].area, area.x, area.y));
        }
    }
    page_layout_free(&layout);
    design_destroy(design);
}

static void what_cannot_fit_is_listed_and_said(void **state) {
    (void)state;
    problem why;
    art *look = art_load(NULL, &why);
    board_design *design = design_create("Long", snl_board_classic());
    print_order order = {design, look, {.outlines = true}};
    design_set_label(design, 5, "Short");
    assert_string_equal(print_note_on_labels(&order, NULL).text, "");
    design_set_label(design, 12, LONG_LABEL);
    assert_contains(print_note_on_labels(&order, NULL).text, "on square 12 are too long");
    page_layout layout = lay_out(design);
    assert_int_equal(layout.listed.count, 1);
    assert_true(layout.list.h > 0);
    page_layout_free(&layout);
    check_labels_are_whole(design, order.choices);

    // Too many for the foot of the page.
    for (int square = 1; square <= 100; square++) {
        design_set_label(design, square, phrase_of("%s (%d)", LONG_LABEL, square).text);
    }
    assert_contains(print_note_on_labels(&order, NULL).text, "on 100 squares");
    check_labels_are_whole(design, order.choices);
    design_destroy(design);
    art_release(look);
}

static void the_page_has_the_teachers_own_words(void **state) {
    (void)state;
    board_design *design = design_create("Week 3", snl_board_classic());
    design_set_print_words(design, "Past tenses", "Work in pairs.\nUse a coin.");
    buffer text = text_of(design, (print_choices){.outlines = true, .name_line = true});
    assert_contains(buffer_text(&text), "Past tenses");
    assert_contains(buffer_text(&text), "Work in pairs. Use a coin.");
    assert_contains(buffer_text(&text), "Name:");
    assert_int_equal(pages_count_in(&text, "Week 3") + pages_count_in(&text, "Take turns"), 0);
    buffer_free(&text);
    design_destroy(design);
}

static void cards_hold_every_question_and_only_the_sheet_has_answers(void **state) {
    (void)state;
    board_design *design = design_create("Quiz", snl_board_classic());
    question_list *list = question_list_create();
    for (int i = 0; i < 45; i++) {
        question_list_add(list, &(question){.text = phrase_of("Riddle %d?", i).text,
                                            .answers = {phrase_of("Solved %d.", i).text},
                                            .answer_count = 1});
    }
    question_list_add(list,
                      &(question){LONG_LABEL, {"Rome"}, {"Oslo", "Lima"}, 1, .wrong_count = 2});
    design_set_questions(design, list);
    question_list_release(list);
    buffer cards = text_of(design, (print_choices){.outlines = true, .cards = true});
    buffer sheet = text_of(design, (print_choices){.outlines = true, .answers = true});
    for (int i = 0; i < 45; i++) {
        assert_int_equal(pages_count_in(&cards, phrase_of("Riddle %d?", i).text), 1);
        assert_int_equal(pages_count_in(&sheet, phrase_of("Solved %d.", i).text), 1);
    }
    assert_contains(buffer_text(&cards), LONG_LABEL);
    assert_contains(buffer_text(&cards), "Oslo");
    assert_contains(buffer_text(&sheet), "Rome");
    assert_int_equal(pages_count_in(&cards, "Solved") + pages_count_in(&sheet, "Oslo"), 0);
    buffer_free(&cards);
    buffer_free(&sheet);
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_speaking_board_is_whole_in_both_inks),
        scratch_test(other_scripts_are_whole),
        scratch_test(words_fill_the_page_and_nothing_crosses_them),
        scratch_test(what_cannot_fit_is_listed_and_said),
        scratch_test(the_page_has_the_teachers_own_words),
        scratch_test(cards_hold_every_question_and_only_the_sheet_has_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
