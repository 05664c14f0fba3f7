// A question list in any of its forms, told by its content. docs/reference/questions.md describes
// them.
#ifndef QUESTION_FILE_H
#define QUESTION_FILE_H

#include "buffer.h"
#include "problem.h"
#include "question_list.h"

#define QUESTION_FILE_MOST_BYTES ((size_t)16 << 20)

// The ways to read plain lines, of which more than one may fit.
typedef enum list_way { WAY_BY_CONTENT, WAY_LINES, WAY_COMMAS, WAY_SEMICOLONS, WAY_COUNT } list_way;

// Zeroed, it is ready to be filled.
typedef struct list_result {
    question_list *questions; // never empty; NULL after a refusal
    note_list notes;          // to be shown with them
    bool could_be[WAY_COUNT]; // after a refusal for being ambiguous
} list_result;

// `path` is only for messages, and may be NULL. Free the result even after a failure.
bool question_file_parse(const char *path, const buffer *bytes, list_way way, list_result *result,
                         problem *why);
void list_result_free(list_result *spent);

#endif
