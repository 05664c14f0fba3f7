// Every form of list. What is understood must also survive being saved in a board.
#include "board_file.h"
#include "fuzzing.h"
#include "question_pictures.h"
#include "question_source.h"

#include <string.h>

static bool is_path(const char *picture) {
    return strpbrk(picture, "/\\");
}

static void keep_in_a_board(const question_list *questions) {
    if (question_pictures_any(questions, is_path)) {
        return; // a board names its pictures afresh, from where it is kept
    }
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

static void check_import(const list_import *import) {
    size_t next = 0;
    for (size_t i = 0; i < import->grid.count && import->result.questions; i++) {
        const row_outcome *row = &import->rows[i];
        fuzzing_expect((row->state == ROW_FAULTY) == (row->fault != NULL), "a faulty row says why");
        fuzzing_expect(row->state != ROW_QUESTION || row->question == next++,
                       "rows keep their order");
    }
    fuzzing_expect(next == question_list_count(import->result.questions),
                   "each question has a row");
    fuzzing_expect(import->is_asking == (import->candidate_count > 0), "asking offers readings");
    for (int i = 0; i < import->candidate_count; i++) {
        const list_candidate *each = &import->candidates[i];
        fuzzing_expect(each->name.text[0] && each->telling < question_list_count(each->questions),
                       "a reading has a name, and a question to show");
    }
}

// The last bytes of the input stand for a person's presses.
static void correct(list_import *import, const uint8_t *data, size_t size) {
    for (size_t i = size; i-- > 0 && i + 4 >= size;) {
        int value = data[i] / 8;
        switch (data[i] % 8) {
        case 0: list_import_choose(import, value % 3); break;
        case 1: list_import_set_layout(import, (list_layout)(value % LAYOUT_COUNT)); break;
        case 2:
            list_import_set_role(import, (int)(i % 4), (column_role)(value % COLUMN_ROLES));
            break;
        case 3: list_import_set_heading_rows(import, value % 4); break;
        case 4: list_import_set_key(import, (key_kind)(value % KEYED_KINDS)); break;
        case 5: list_import_set_sheet(import, value % 3); break;
        case 6: list_import_drop_row(import, (size_t)value / 2, value % 2); break;
        default: list_import_swap(import);
        }
        check_import(import);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    buffer bytes = fuzzing_input(data, size);
    problem why = {0};
    list_result found = {0};
    list_import *import = questions_import("fuzz.txt", &bytes, &why);
    if (import) {
        check_import(import);
        correct(import, data, size);
    }
    if (list_import_finish(import, &found, &why)) {
        keep_in_a_board(found.questions);
    } else {
        fuzzing_expect_reason(&why);
    }
    list_result_free(&found);
    buffer_free(&bytes);
    return 0;
}
