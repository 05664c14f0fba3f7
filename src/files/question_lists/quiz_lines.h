// What a single line of a typed quiz may be.
#ifndef QUIZ_LINES_H
#define QUIZ_LINES_H

#include "list_layouts.h"

// The lines, with choices and answers that share one put on lines of their own.
list_text quiz_lines_of(const list_text *text);

typedef struct quiz_choice {
    const char *text; // NULL when the line is no choice
    size_t length;    // without a tick at its end
    uint32_t label;   // 0 for a bullet or a box
    uint32_t style;
    bool is_ticked;
} quiz_choice;

quiz_choice quiz_choice_of(const char *line);

// "Answer: B", "A1. Paris". A word that is not known has COLUMN_UNUSED.
typedef struct named_line {
    column_role role;
    const char *value; // NULL when the line has no such shape
} named_line;

named_line quiz_named_line(const char *line);

// Whether a known word heads a list of answers, on this line or from the next.
bool quiz_lists_answers(const char *line, const char *next);
// The number that the text begins with, or 0.
uint32_t quiz_first_number(const char *text);
// Takes "1. B" off "1. B, 2. A", and gives its number; or gives 0.
uint32_t quiz_next_answer(const char **text, buffer *answer);

#endif
