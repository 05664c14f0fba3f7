// The questions of any file that has some.
#ifndef QUESTION_SOURCE_H
#define QUESTION_SOURCE_H

#include "design.h"
#include "path.h"
#include "question_file.h"

// From a list, a board or a saved game. Only a list is sure to have some. Free the result even
// after a failure.
bool questions_parse(const char *path, const buffer *bytes, list_way way, list_result *result,
                     problem *why);
bool questions_read(const char *path, list_way way, list_result *result, problem *why);
// Fails for a board that has none.
bool questions_check_some(const char *path, const list_result *result, problem *why);
// Fails when a saved game could not hold them, and its board and throws too.
bool questions_check_room(const question_list *questions, problem *why);
// For a file that could be anything: whether it is a list, even a faulty one, and not a board.
bool questions_is_list(const char *path);

// The list that was last given in New game, kept so that the next game can have it too. Its file is
// a board, named after the one that the list was given for.
file_path last_questions_path(void);
// An empty list removes the file.
bool last_questions_keep(const board_design *given_for, const question_list *questions,
                         problem *why);
// Sets `questions` to a list to be released, or to NULL: when there is none, and when the board has
// its own, unless they are the very ones that the list was given in place of.
bool last_questions_find(const board_design *design, question_list **questions, problem *why);

#endif
