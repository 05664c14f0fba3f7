// The questions of any file that has some.
#ifndef QUESTION_SOURCE_H
#define QUESTION_SOURCE_H

#include "design.h"
#include "list_import.h"
#include "path.h"

// From a list, a board or a saved game. Only a list is sure to have some. Free the result even
// after a failure.
bool questions_parse(const char *path, const buffer *bytes, list_result *result, problem *why);
bool questions_read(const char *path, list_result *result, problem *why);
// The same, for a person to look over. NULL when it cannot be opened, or is a board with no
// questions. Its pictures are names as they were typed, which question_pictures_find then finds.
list_import *questions_import(const char *path, const buffer *bytes, problem *why);
// Fails for a board that has none.
bool questions_check_some(const char *path, const list_result *result, problem *why);
// Fails when a saved game could not hold them, and its board and throws too.
bool questions_check_room(const question_list *questions, problem *why);
// For a file that could be anything: whether it is a list, even a faulty one, and not a board.
bool questions_is_list(const char *path);

#endif
