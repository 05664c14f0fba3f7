// Pictures on squares, on paper.
#include "board_file.h"
#include "pages.h"
#include "scratch.h"
#include "testing.h"

static int images_on_page(const board_design *design, bool outlines) {
    buffer page = pages_print(design, (print_choices){.outlines = outlines}, "page.pdf");
    buffer listed = pages_read("pdfimages -list page.pdf");
    int count = pages_count_in(&listed, " image yes "); // the encoding and smoothing of each
    buffer_free(&listed);
    buffer_free(&page);
    return count;
}

static void each_is_printed_in_colour_and_in_outlines(void **state) {
    (void)state;
    for (int outlines = 0; outlines < 2; outlines++) {
        board_design *design = board_file_read(TEST_DATA "/format-2/pictures.board", &(problem){0});
        require(design);
        int with_all = images_on_page(design, outlines);
        design_set_picture(design, 5, "gone.png");
        design_set_picture(design, 8, "gone.png");
        assert_int_equal(with_all - images_on_page(design, outlines), 2);
        design_set_picture(design, DESIGN_FRAME, "gone.png");
        int without_crest = images_on_page(design, outlines);
        design_set_picture(design, DESIGN_FRAME, TEST_DATA "/format-2/pictures/quarters.png");
        assert_int_equal(images_on_page(design, outlines) - without_crest, 1);
        design_destroy(design);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_is_printed_in_colour_and_in_outlines)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
