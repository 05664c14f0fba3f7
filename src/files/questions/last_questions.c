#include "last_questions.h"

#include "board_file.h"
#include "disk.h"
#include "folders.h"

#include <string.h>

file_path last_questions_path(void) {
    return folders_user("last-questions.board");
}

bool last_questions_keep(const board_design *given_for, const question_list *questions,
                         problem *why) {
    if (question_list_count(questions) == 0) {
        return disk_remove(last_questions_path().text, why);
    }
    board_design *holder = design_create(given_for->name, snl_board_classic());
    design_set_questions(holder, questions);
    buffer text = {0};
    board_file_write(holder, &text);
    bool kept = disk_make_folders(folders_user("").text, why) &&
                disk_write(last_questions_path().text, text.bytes, text.length, why);
    buffer_free(&text);
    design_destroy(holder);
    return kept;
}

bool last_questions_find(const board_design *design, question_list **questions, problem *why) {
    *questions = NULL;
    if (disk_kind_of(last_questions_path().text) == DISK_NOTHING) {
        return true;
    }
    board_design *holder = board_file_read(last_questions_path().text, why);
    bool read = holder != NULL;
    if (read &&
        (question_list_count(design->questions) == 0 || strcmp(holder->name, design->name) == 0)) {
        *questions = question_list_share(holder->questions);
    }
    design_destroy(holder);
    return read;
}
