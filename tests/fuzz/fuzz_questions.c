// Every form of list. What is understood must also survive being saved in a board.
#include "board_file.h"
#include "fuzzing.h"
#include "question_source.h"

static void keep_in_a_board(const question_list *questions) {
    board_design *design = design_create("Lesson", snl_board_classic());
    design_set_questions(design, questions);
    buffer text = {0};
    problem why;
    board_file_write(design, &text);
    board_design *again = board_file_parse("again.board", &text, &why);
    fuzzing_expect(again && question_list_hash(again->questions) == question_list_hash(questions),
                   "a board keeps its questions as they are");
    design_destroy(again);
    design_destroy(design);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    list_result found = {0};
    if (questions_parse("fuzz.txt", &bytes, &found, &why)) {
        keep_in_a_board(found.questions);
    } else {
        fuzzing_expect_reason(&why);
    }
    list_result_free(&found);
    buffer_free(&bytes);
    return 0;
}
