// A copy of a board that was sent. Its pictures are checked, but not stored.
#include "board_file.h"
#include "fuzzing.h"

#define KEPT "kept.png"

static bool keep_nothing(const char *origin, const buffer *bytes, file_path *name, problem *why) {
    (void)origin;
    (void)why;
    fuzzing_expect(bytes->length > 0, "only a picture is stored");
    *name = path_of(KEPT);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    board_design *design = board_bundle_parse("fuzz.snlboard", &bytes, keep_nothing, &why);
    for (int square = 1; design && square <= design_squares(design); square++) {
        const char *picture = design_picture(design, square);
        fuzzing_expect(!picture || strcmp(picture, KEPT) == 0,
                       "no name in a copy is used as a path");
    }
    if (!design) {
        fuzzing_expect_reason(&why);
    }
    design_destroy(design);
    buffer_free(&bytes);
    return 0;
}
