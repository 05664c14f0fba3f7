#include "disk.h"
#include "impatience.h"
#include "page.h"
#include "rules_line.h"
#include "scratch.h"
#include "testing.h"

#include <SDL_image.h>
#include <limits.h>

static buffer print_bytes(print_order order, const char *name) {
    problem why;
    art *look = art_load(NULL, &why);
    require(look);
    order.look = look;
    require(print_design(&order, name, &why));
    art_release(look);
    buffer bytes = {0};
    require(disk_read(name, 16 << 20, &bytes, &why));
    return bytes;
}

static int count_in(const buffer *bytes, const char *part) {
    int count = 0;
    for (size_t i = 0; i + strlen(part) <= bytes->length; i++) {
        count += bytes->bytes[i] == part[0] && memcmp(bytes->bytes + i, part, strlen(part)) == 0;
    }
    return count;
}

static board_design *small_design(const char *name) {
    return design_create(name, snl_board_create(16, (snl_jump[]){{2, 11}, {15, 5}}, 2, NULL));
}

static void a_pdf_is_one_page_of_the_paper_and_keeps_names_as_text(void **state) {
    (void)state;
    board_design *design = small_design(") /Evil (%s%n\\");
    design_set_label(design, 3, "नमस्ते ) Tj");
    buffer pdf = print_bytes((print_order){design, NULL, PAPER_LETTER, true}, "letter.PDF");
    assert_memory_equal(pdf.bytes, "%PDF-", 5);
    assert_int_equal(count_in(&pdf, "/Count 1\n"), 1);
    assert_int_equal(count_in(&pdf, "612 792"), 1);
    assert_int_equal(count_in(&pdf, "/Title"), 1);
    assert_int_equal(count_in(&pdf, ") /Evil"), 0);
    assert_int_equal(count_in(&pdf, "%%EOF"), 1);
    buffer_free(&pdf);
    design_destroy(design);
}

// From 0 for bare paper to 1 for solid black.
static double ink_in(SDL_Surface *rgb, rect area) {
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
    buffer png = print_bytes((print_order){design, NULL, PAPER_A4, outlines}, "a4.png");
    assert_int_equal(count_in(&png, "pHYs"), 1);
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
    page_layout layout = page_lay_out(design, PAPER_A4);
    SDL_Surface *lines = print_png(design, true);
    SDL_Surface *full = print_png(design, false);
    assert_true(ink_in(lines, layout.name) > 0.02);
    assert_true(ink_in(lines, rect_inset(layout.rules, 50)) > 0.02);
    assert_true(ink_in(lines, board_place_square(&layout.place, 9)) >
                ink_in(lines, board_place_square(&layout.place, 8)) + 0.015);
    assert_true(ink_in(lines, layout.printable) < 0.1);
    assert_true(ink_in(full, layout.printable) > 2 * ink_in(lines, layout.printable));
    assert_true(ink_in(full, (rect){0, 0, 2480, layout.printable.y}) == 0);
    SDL_FreeSurface(lines);
    SDL_FreeSurface(full);
    design_destroy(design);
}

static void assert_inside(rect part, rect whole) {
    rect shared = rect_overlap(part, whole);
    assert_true(shared.w == part.w && shared.h == part.h);
}

static void every_shape_of_board_fits_the_paper(void **state) {
    (void)state;
    const int shapes[][2] = {{4, 2}, {4, 100}, {100, 10}, {60, 12}, {200, 2}, {10000, 100}};
    for (size_t i = 0; i < 2 * sizeof shapes / sizeof shapes[0]; i++) {
        board_design *design = design_create("", snl_board_create(shapes[i / 2][0], NULL, 0, NULL));
        design->columns = shapes[i / 2][1];
        page_layout layout = page_lay_out(design, (paper_size)(i % 2));
        rect frame = board_place_frame(&layout.place);
        assert_inside(frame, layout.printable);
        assert_inside(layout.name, layout.printable);
        assert_inside(layout.rules, layout.printable);
        assert_true(layout.name.y + layout.name.h < frame.y && frame.y + frame.h < layout.rules.y);
        assert_int_equal(layout.width > layout.height,
                         design->columns > 2 * layout.place.grid.rows);
        design_destroy(design);
    }
}

static void the_rules_line_tells_the_house_rules(void **state) {
    (void)state;
    board_design *design = small_design("");
    assert_string_equal(rules_line(design).text, "Take turns to throw one die. Reach 16 with an "
                                                 "exact throw. The first one there wins!");
    design->rules = (snl_rules){
        SNL_START_SIX,  SNL_OVERSHOOT_STAY, false, SNL_DICE_TWO, 8, true, SNL_TRIPLE_UNDO, true,
        SNL_FINISH_ALL, SNL_ASK_OFF,        0};
    design_set_board(design, snl_board_create(16, (snl_jump[]){{2, 11}, {11, 5}}, 2, NULL));
    const char *parts[] = {"add them",  "8 sides",         "Throw 8 to come", "doubles", "undoes",
                           "only once", "Land on a piece", "On 15",           "a place"};
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        assert_contains(rules_line(design).text, parts[i]);
    }
    design_destroy(design);
}

static void a_path_that_cannot_be_used_is_named(void **state) {
    (void)state;
    problem why;
    board_design *design = small_design("");
    art *look = art_load(NULL, &why);
    print_order order = {design, look, PAPER_A4, true};
    assert_false(print_design(&order, "board.jpg", &why));
    assert_contains(problem_describe(&why).text, "board.jpg: a board is printed as PDF or PNG");
    assert_false(print_design(&order, "no-such-folder/board.pdf", &why));
    assert_contains(why.file, "no-such-folder");
    art_release(look);
    design_destroy(design);
}

static void printing_that_is_called_off_stops_and_leaves_no_file(void **state) {
    (void)state;
    problem why;
    board_design *design = small_design("");
    art *look = art_load(NULL, &why);
    print_order order = {design, look, PAPER_A4, true};
    static const char *const NAMES[] = {"board.pdf", "board.png"};
    for (int i = 0; i < 2; i++) {
        impatience waiting = {.reports_left = INT_MAX};
        snl_watcher watcher = {.carry_on = impatience_carry_on, .context = &waiting};
        assert_true(print_design_watched(&order, NAMES[i], &watcher, &why));
        assert_int_equal(remove(NAMES[i]), 0);
        int reports = INT_MAX - waiting.reports_left;
        assert_true(reports > 1000);
        // While it finds the routes, draws, and compresses.
        const int moments[] = {0, 20, reports / 2};
        for (int k = 0; k < 3; k++) {
            waiting = (impatience){.reports_left = moments[k]};
            assert_false(print_design_watched(&order, NAMES[i], &watcher, &why));
            assert_in_range(waiting.refusals, 1, 8);
            assert_int_equal(disk_kind_of(NAMES[i]), DISK_NOTHING);
        }
    }
    art_release(look);
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pdf_is_one_page_of_the_paper_and_keeps_names_as_text),
        scratch_test(a_png_has_the_name_labels_and_rules_and_outlines_save_ink),
        scratch_test(every_shape_of_board_fits_the_paper),
        scratch_test(the_rules_line_tells_the_house_rules),
        scratch_test(a_path_that_cannot_be_used_is_named),
        scratch_test(printing_that_is_called_off_stops_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
