// A question list in any of its forms, told by its content. docs/reference/questions.md describes
// them.
#ifndef QUESTION_FILE_H
#define QUESTION_FILE_H

#include "buffer.h"
#include "problem.h"
#include "question_list.h"

#define QUESTION_FILE_MOST_BYTES ((size_t)16 << 20)

// Zeroed, it is ready to be filled.
typedef struct list_result {
    question_list *questions; // never empty; NULL after a refusal
    note_list notes;          // to be shown with them
} list_result;

// Reads the file within its limit. That of a workbook leaves room for its pictures.
bool question_file_load(const char *path, buffer *bytes, problem *why);
// Refuses a list that could be read in more than one way; list_import.h lets a person choose.
// `path` may be NULL. Free the result even after a failure.
bool question_file_parse(const char *path, const buffer *bytes, list_result *result, problem *why);
void list_result_free(list_result *spent);

#endif
