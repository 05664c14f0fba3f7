// Text as rows and cells, in each layout, with how well the layout suits it.
#ifndef LIST_LAYOUTS_H
#define LIST_LAYOUTS_H

#include "list_import.h"

// A line with something on it, trimmed and without Markdown's marks.
typedef struct text_line {
    const char *text;
    const char *bare; // without the bullet or number that the list as a whole shows it to have
    int number;
    bool after_gap; // an empty line is above it
    bool is_bold;   // to its end
    bool is_title;  // a heading in Markdown
    bool is_ruled;  // the rule of a Markdown table is below it
} text_line;

typedef struct list_text {
    const char *whole; // borrowed
    int first_line;
    text_line *lines;
    size_t count;
    bool is_numbered; // its numbers count up
    char *copy;
} list_text;

list_text list_text_of(const char *whole, int first_line);
void list_text_free(list_text *spent);

typedef enum layout_fit {
    FIT_NONE,
    FIT_FAINT, // every line has the mark, in a way that ordinary writing has it too
    FIT_MAYBE,
    FIT_SURE,
} layout_fit;

typedef struct laid_out {
    cell_grid grid;
    layout_fit fit;
    bool fits_every_row;
    // Of a quiz, whose columns are the question, its key, an explanation, and then the choices.
    bool has_numbered_choices;
} laid_out;

enum { QUIZ_QUESTION, QUIZ_KEY, QUIZ_EXPLANATION, QUIZ_CHOICES };

// LAYOUT_LINES, LAYOUT_PAIRS and LAYOUT_BLOCKS.
laid_out layout_by_lines(const list_text *text, list_layout layout);
// From LAYOUT_TABS to LAYOUT_BRACKETS.
laid_out layout_by_marks(const list_text *text, list_layout layout);
laid_out layout_as_quiz(const list_text *text);

#endif
