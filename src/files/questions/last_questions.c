#include "last_questions.h"

#include "board_file.h"
#include "disk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// The first line, before the hash of the questions that the board then had.
#define IN_PLACE_OF "# In place of "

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
    buffer_printf(&text, IN_PLACE_OF "%" PRIu64 "\n", question_list_hash(given_for->questions));
    board_file_write(holder, &text);
    bool kept = disk_make_folders(folders_user("").text, why) &&
                disk_write(last_questions_path().text, text.bytes, text.length, why);
    buffer_free(&text);
    design_destroy(holder);
    return kept;
}

// A file of an earlier release has only its date to go by.
static bool is_newer_than_those_of(const board_design *design) {
    buffer start = {0};
    disk_read_start(last_questions_path().text, &start);
    size_t length = strlen(IN_PLACE_OF);
    bool is_newer =
        strncmp(buffer_text(&start), IN_PLACE_OF, length) == 0
            ? strtoull(start.bytes + length, NULL, 10) == question_list_hash(design->questions)
            : !design->source.path || disk_changed_at(design->source.path) <=
                                          disk_changed_at(last_questions_path().text);
    buffer_free(&start);
    return is_newer;
}

bool last_questions_find(const board_design *design, question_list **questions, problem *why) {
    *questions = NULL;
    if (disk_kind_of(last_questions_path().text) == DISK_NOTHING) {
        return true;
    }
    board_design *holder = board_file_read_large(last_questions_path().text, why);
    bool read = holder != NULL;
    if (read && (question_list_count(design->questions) == 0 ||
                 (strcmp(holder->name, design->name) == 0 && is_newer_than_those_of(design)))) {
        *questions = question_list_share(holder->questions);
    }
    design_destroy(holder);
    return read;
}
