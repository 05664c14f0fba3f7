#include "alloc.h"
#include "booklet.h"
#include "disk.h"
#include "impatience.h"
#include "page_layout.h"
#include "pages.h"
#include "scratch.h"
#include "testing.h"

#include <SDL_image.h>
#include <limits.h>
#include <snl/odds.h>

static page_layout lay_out(const board_design *design, print_choices choices) {
    problem why;
    art *look = art_load(NULL, &why);
    page_layout layout;
    require(page_lay_out(&(print_order){design, look, choices}, NULL, &layout));
    art_release(look);
    return layout;
}

static phrase instructions_of(const board_design *design) {
    buffer text = {0};
    jump_words names = jump_words_default();
    instructions_write(design, &names, &text);
    phrase whole = phrase_of("%s", buffer_text(&text));
    buffer_free(&text);
    return whole;
}

static board_design *small_design(const char *name) {
    return design_create(name, snl_board_create(16, (snl_jump[]){{2, 11}, {15, 5}}, 2, NULL));
}

static void a_pdf_is_one_page_of_the_paper_and_keeps_names_as_text(void **state) {
    (void)state;
    board_design *design = small_design(") /Evil (%s%n\\");
    design_set_label(design, 3, "नमस्ते ) Tj");
    buffer pdf =
        pages_print(design, (print_choices){.paper = PAGE_LETTER, .outlines = true}, "letter.PDF");
    assert_memory_equal(pdf.bytes, "%PDF-", 5);
    assert_int_equal(pages_count_in(&pdf, "/Subtype /Image"), 0);
    buffer facts = pages_read("pdfinfo letter.PDF");
    assert_contains(buffer_text(&facts), "Pages: 1 ");
    assert_contains(buffer_text(&facts), "612 x 792");
    assert_contains(buffer_text(&facts), "Title: ) /Evil (%s%n\\ ");
    buffer_free(&facts);
    buffer_free(&pdf);
    design_destroy(design);
}

static void each_choice_adds_its_pages(void **state) {
    (void)state;
    board_design *design = small_design("");
    design_set_label(design, 3, "Why?");
    print_choices choices = {.paper = PAGE_A3,
                             .outlines = true,
                             .poster = 2,
                             .boards = 2,
                             .counters = true,
                             .cards = true};
    buffer pdf = pages_print(design, choices, "all.pdf");
    buffer facts = pages_read("pdfinfo all.pdf");
    assert_contains(buffer_text(&facts), "Pages: 10 ");
    assert_contains(buffer_text(&facts), "(A3)");
    buffer png = pages_print(design, (print_choices){.outlines = true, .cards = true}, "two.png");
    assert_int_not_equal(disk_kind_of("two-page-2.png"), DISK_NOTHING);
    assert_int_equal(disk_kind_of("two-page-3.png"), DISK_NOTHING);
    buffer_free(&png);
    buffer_free(&facts);
    buffer_free(&pdf);
    design_destroy(design);
}

static double mean_turns(const board_design *design) {
    snl_odds *odds = snl_odds_create(design->board, &design->rules, NULL);
    require(odds);
    double turns = snl_odds_expected_turns(odds);
    snl_odds_destroy(odds);
    return turns;
}

static void a_set_is_different_boards_of_one_length(void **state) {
    (void)state;
    problem why;
    board_design *design = pages_wordy_board("", (const char *[]){"Why?"}, 1);
    board_set set;
    require(board_set_make(design, 4, 1, NULL, &set, &why));
    assert_int_equal(set.count, 4);
    for (int i = 0; i < set.count; i++) {
        assert_near(mean_turns(set.boards[i]) / mean_turns(design), 1, 0.02);
        assert_string_equal(design_label(set.boards[i], 20), "Why?");
        for (int k = 0; k < i; k++) {
            assert_true(design_hash_game(set.boards[i]) != design_hash_game(set.boards[k]));
        }
    }
    board_set_free(&set);
    design_set_board(design, snl_board_create(4, NULL, 0, NULL));
    assert_false(board_set_make(design, PRINT_MOST_BOARDS, 1, NULL, &set, &why));
    assert_contains(why.reason, "not that many different boards");
    board_set_free(&set);
    design_destroy(design);
}

// From 0 for bare paper to 1 for solid black.
static double ink_in(SDL_Surface *rgb, rect points) {
    float dots = 300.0f / 72;
    rect area = {points.x * dots, points.y * dots, points.w * dots, points.h * dots};
    double ink = 0;
    for (int y = (int)area.y; y < (int)(area.y + area.h); y++) {
        const uint8_t *row = (const uint8_t *)rgb->pixels + y * rgb->pitch;
        for (int x = (int)area.x; x < (int)(area.x + area.w); x++) {
            ink += 255 - row[3 * x + 1];
        }
    }
    return ink / 255 / (area.w * area.h);
}

static SDL_Surface *print_png(const board_design *design, bool outlines) {
    buffer png = pages_print(design, (print_choices){.outlines = outlines}, "a4.png");
    assert_int_equal(pages_count_in(&png, "pHYs"), 1);
    SDL_Surface *read = IMG_Load_RW(SDL_RWFromConstMem(png.bytes, (int)png.length), 1);
    require(read);
    SDL_Surface *rgb = SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_RGB24, 0);
    SDL_FreeSurface(read);
    buffer_free(&png);
    require(rgb && rgb->w == 2480 && rgb->h == 3508);
    return rgb;
}

static void a_png_has_the_name_labels_and_rules_and_outlines_save_ink(void **state) {
    (void)state;
    board_design *design = small_design("Spelling");
    design_set_label(design, 9, "because");
    page_layout layout = lay_out(design, (print_choices){.outlines = true});
    SDL_Surface *lines = print_png(design, true);
    SDL_Surface *full = print_png(design, false);
    assert_true(ink_in(lines, layout.title) > 0.02);
    assert_true(ink_in(lines, layout.instructions) > 0.02);
    assert_true(ink_in(lines, page_square(&layout, 9)) >
                ink_in(lines, page_square(&layout, 8)) + 0.015);
    assert_true(ink_in(lines, layout.printable) < 0.1);
    assert_true(ink_in(full, layout.printable) > 2 * ink_in(lines, layout.printable));
    assert_true(ink_in(full, (rect){0, 0, 595, layout.printable.y}) == 0);
    page_layout_free(&layout);
    SDL_FreeSurface(lines);
    SDL_FreeSurface(full);
    design_destroy(design);
}

static void assert_inside(rect part, rect whole) {
    rect shared = rect_overlap(part, whole);
    assert_near(shared.w, part.w, 0.01);
    assert_near(shared.h, part.h, 0.01);
}

static void every_shape_of_board_fits_the_paper(void **state) {
    (void)state;
    const int shapes[][2] = {{4, 2}, {4, 100}, {100, 10}, {60, 12}, {200, 2}, {10000, 100}};
    for (size_t i = 0; i < 2 * sizeof shapes / sizeof shapes[0]; i++) {
        board_design *design =
            design_create("Shape", snl_board_create(shapes[i / 2][0], NULL, 0, NULL));
        design->columns = shapes[i / 2][1];
        page_layout layout = lay_out(design, (print_choices){.paper = (page_size)(i % 3)});
        rect frame = layout.frame;
        assert_inside(frame, layout.printable);
        assert_inside(layout.title, layout.printable);
        assert_inside(layout.instructions, layout.printable);
        assert_true(layout.title.y + layout.title.h < frame.y &&
                    frame.y + frame.h < layout.instructions.y);
        assert_true(layout.cell.x == layout.cell.y);
        assert_int_equal(layout.sheet.x > layout.sheet.y, design->columns > 2 * layout.grid.rows);
        page_layout_free(&layout);
        design_destroy(design);
    }
}

static void the_instructions_tell_the_house_rules(void **state) {
    (void)state;
    board_design *design = small_design("");
    assert_string_equal(
        instructions_of(design).text,
        "Take turns to throw one die. Land at the foot of a ladder, and climb to its top. Land on "
        "a snake’s head, and slide down to its tail. Reach 16 with an "
        "exact throw. The first one there wins!");
    design->rules = (snl_rules){SNL_START_SIX,
                                SNL_OVERSHOOT_STAY,
                                false,
                                SNL_DICE_TWO,
                                8,
                                true,
                                SNL_TRIPLE_UNDO,
                                true,
                                SNL_FINISH_ALL,
                                SNL_ASK_OFF,
                                0,
                                2};
    design_set_board(design, snl_board_create(16, (snl_jump[]){{2, 11}, {11, 5}}, 2, NULL));
    const char *parts[] = {
        "add them",  "8 sides",         "Throw 8 to come", "doubles", "undoes",
        "only once", "Land on a piece", "On 15",           "a place", "Start with 2 nudges"};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        assert_contains(instructions_of(design).text, parts[i]);
    }
    design_destroy(design);
}

static void the_instructions_mention_questions_and_signs(void **state) {
    (void)state;
    board_design *design = small_design("");
    design_set_label(design, 3, "How are you?");
    assert_contains(instructions_of(design).text, "land on a question");
    const snl_special specials[] = {
        {4, SNL_SPECIAL_BACK, 2}, {7, SNL_SPECIAL_MISS_TURN, 0}, {9, SNL_SPECIAL_BACK, 3}};
    design_set_board(design, snl_board_build(&(snl_board_plan){16, NULL, 0, 0, specials, 3}, NULL));
    assert_contains(instructions_of(design).text, "what the key says");
    key_entry key[PAGE_KEY_MOST];
    assert_int_equal(instructions_key(design->board, key), 2);
    assert_string_equal(key[0].meaning.text, "Go back that many squares");
    assert_string_equal(key[1].meaning.text, "Miss a turn");
    design_destroy(design);
}

static void a_path_that_cannot_be_used_is_named(void **state) {
    (void)state;
    problem why;
    board_design *design = small_design("");
    art *look = art_load(NULL, &why);
    print_order order = {design, look, {.outlines = true}};
    assert_false(print_design(&order, "board.jpg", NULL, &why));
    assert_contains(problem_describe(&why).text, "board.jpg: a board is printed as PDF or PNG");
    assert_false(print_design(&order, "no-such-folder/board.pdf", NULL, &why));
    assert_contains(why.file, "no-such-folder");
    art_release(look);
    design_destroy(design);
}

static void printing_that_is_called_off_stops_and_leaves_no_file(void **state) {
    (void)state;
    problem why;
    board_design *design = small_design("");
    art *look = art_load(NULL, &why);
    print_order order = {design, look, {0}};
    static const char *const NAMES[] = {"board.pdf", "board.png"};
    for (int i = 0; i < 2; i++) {
        impatience waiting = {.reports_left = INT_MAX};
        snl_watcher watcher = {.carry_on = impatience_carry_on, .context = &waiting};
        assert_true(print_design(&order, NAMES[i], &watcher, &why));
        assert_int_equal(remove(NAMES[i]), 0);
        int reports = INT_MAX - waiting.reports_left;
        assert_true(reports > 200);
        // While it finds the routes, draws, and compresses.
        const int moments[] = {0, 20, reports / 2};
        for (int k = 0; k < 3; k++) {
            waiting = (impatience){.reports_left = moments[k]};
            assert_false(print_design(&order, NAMES[i], &watcher, &why));
            assert_in_range(waiting.refusals, 1, 40); // once for each loop that it leaves
            assert_int_equal(disk_kind_of(NAMES[i]), DISK_NOTHING);
        }
    }
    art_release(look);
    design_destroy(design);
}

static void the_instructions_name_only_the_jumps_that_there_are_as_the_world_does(void **state) {
    (void)state;
    board_design *design = design_create("", snl_board_create(16, &(snl_jump){15, 5}, 1, NULL));
    design->rules.ask = SNL_ASK_JUMPS;
    jump_words names = jump_words_default();
    utf8_copy(names.snake, sizeof names.snake, "Chute");
    buffer text = {0};
    instructions_write(design, &names, &text);
    assert_contains(buffer_text(&text), "Chute: land at the top, and slide to the bottom.");
    assert_contains(buffer_text(&text), "slide only if you are wrong");
    assert_int_equal(pages_count_in(&text, "adder") + pages_count_in(&text, "nake"), 0);
    buffer_free(&text);
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pdf_is_one_page_of_the_paper_and_keeps_names_as_text),
        scratch_test(each_choice_adds_its_pages),
        scratch_test(a_set_is_different_boards_of_one_length),
        scratch_test(the_instructions_mention_questions_and_signs),
        scratch_test(a_png_has_the_name_labels_and_rules_and_outlines_save_ink),
        scratch_test(every_shape_of_board_fits_the_paper),
        scratch_test(the_instructions_tell_the_house_rules),
        scratch_test(a_path_that_cannot_be_used_is_named),
        scratch_test(printing_that_is_called_off_stops_and_leaves_no_file),
        scratch_test(the_instructions_name_only_the_jumps_that_there_are_as_the_world_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
