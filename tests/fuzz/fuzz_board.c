#include "board_file.h"
#include "fuzzing.h"

static void write_and_read_back(const board_design *design) {
    buffer first = {0};
    buffer second = {0};
    problem why;
    board_file_write(design, &first);
    board_design *again = board_file_parse("again.board", &first, &why);
    fuzzing_expect(again, "a written board can be read");
    board_file_write(again, &second);
    fuzzing_expect_same(&first, &second);
    design_destroy(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    board_design *design = board_file_parse("fuzz.board", &bytes, &why);
    if (design) {
        write_and_read_back(design);
    } else {
        fuzzing_expect_reason(&why);
        fuzzing_expect(why.line > 0, "a refusal names its line");
    }
    design_destroy(design);
    buffer_free(&bytes);
    return 0;
}
