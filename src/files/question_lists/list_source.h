// A list's bytes, opened: the grids that they can become, and the readings that fit them.
#ifndef LIST_SOURCE_H
#define LIST_SOURCE_H

#include "list_forms.h"
#include "list_layouts.h"
#include "question_grid.h"
#include "workbook.h"

// Questions that need no reading: those of GIFT, JSON or a board.
typedef struct ready_questions {
    list_result result;
    row_log log;
    problem why; // when there are none
} ready_questions;

typedef struct list_source {
    char *path; // or NULL
    buffer decoded;
    const char *code_page; // that the bytes were in, unless they were Unicode
    export_header header;
    list_text text;
    workbook book;
    ready_questions ready;
    bool has_text, is_gift;
    bool offers[LAYOUT_COUNT];
} list_source;

list_source *list_source_open(const char *path, const buffer *bytes, problem *why);
list_source *list_source_of(const question_list *questions);
void list_source_close(list_source *spent);

bool list_source_is_ready(const list_source *source, list_layout layout);
// The caller frees the grid.
laid_out list_source_lay_out(const list_source *source, int sheet, list_layout layout);
// The readings of one grid.
proposal list_source_propose_for(const list_source *source, const laid_out *cells, int sheet,
                                 list_layout layout);
// The readings of every sheet, or of every layout that fits. It also fills `offers`.
proposal list_source_propose(list_source *source);

#endif
