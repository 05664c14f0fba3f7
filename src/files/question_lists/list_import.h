// A list on its way in. Whatever its form, it becomes rows and cells, and a reading says what they
// mean. Known forms and headings only propose readings. Where several fit and give different lists,
// a person chooses, and can correct any part of the reading.
#ifndef LIST_IMPORT_H
#define LIST_IMPORT_H

#include "cell_grid.h"
#include "question_file.h"

// How text becomes rows and cells.
typedef enum list_layout {
    LAYOUT_LINES, // a line is one cell; a numbered one takes the lines below it too
    LAYOUT_TABS,
    LAYOUT_COMMAS,
    LAYOUT_SEMICOLONS,
    LAYOUT_BARS,
    LAYOUT_DASHES,
    LAYOUT_EQUALS,
    LAYOUT_COLONS,
    LAYOUT_SIGNS,    // an arrow, a slash and the like
    LAYOUT_SPACES,   // a wide gap, or a change of script
    LAYOUT_BRACKETS, // the second cell is in brackets at the end of the line
    LAYOUT_PAIRS,    // two lines to a row
    LAYOUT_BLOCKS,   // a paragraph is a row, and its lines are the cells
    LAYOUT_QUIZ,     // questions with lettered choices or answer lines
    LAYOUT_GIFT,
    LAYOUT_GIVEN, // by a workbook, JSON or a board, which have no other
    LAYOUT_COUNT
} list_layout;

typedef enum column_role {
    COLUMN_UNUSED,
    COLUMN_QUESTION,
    COLUMN_ANSWER, // a right one
    COLUMN_WRONG,
    COLUMN_CHOICE,
    COLUMN_CHOICES, // several in one cell: "cat|dog|cow"
    COLUMN_KEY,     // which of the choices are right
    COLUMN_EXPLANATION,
    COLUMN_PICTURE,  // the name of a file beside the list
    COLUMN_SPELLING, // a word that is spoken, to be typed
    COLUMN_KIND,     // says of a row that its answer is typed
    COLUMN_ROLES
} column_role;

typedef enum key_kind {
    KEYED_BY_LETTER,
    KEYED_BY_NUMBER,
    KEYED_BY_TEXT, // the choice itself
    KEYED_FROM_ZERO,
    KEYED_KINDS
} key_kind;

typedef struct table_reading {
    int sheet;
    list_layout layout;
    int heading_rows; // the headings and any titles above them
    column_role roles[GRID_COLUMNS];
    key_kind key;
} table_reading;

enum { IMPORT_CANDIDATES = 6 };

typedef struct list_candidate {
    table_reading reading;
    phrase name; // what sets it apart from the others, for a button
    question_list *questions;
    size_t telling; // a question that the others read differently, to be shown with it
} list_candidate;

typedef enum row_state {
    ROW_QUESTION,
    ROW_HEADING, // or a title
    ROW_EMPTY,   // in the columns that are used
    ROW_FAULTY,
    ROW_DROPPED,
} row_state;

typedef struct row_outcome {
    row_state state;
    size_t question; // its place in the list, for ROW_QUESTION
    char *fault;     // what is wrong and how to mend it, for ROW_FAULTY
} row_outcome;

// To be read freely, and changed only by the functions below, each of which renews all of it.
typedef struct list_import {
    table_reading reading;
    cell_grid grid;
    int columns;        // up to the last that has something in it
    row_outcome *rows;  // one for each row of the grid
    list_result result; // its questions are NULL when this reading gives none
    problem why;        // then, the reason; while asking, what to add to the file instead
    // While this is set the reading is that of the first candidate, and must not be used. Choosing
    // one ends it, and so does a correction, unless that leaves the key open to several readings.
    // A single candidate is a reading that wants a yes.
    bool is_asking;
    list_candidate candidates[IMPORT_CANDIDATES]; // the likeliest first
    int candidate_count;
    bool has_fixed_columns; // GIFT, JSON and boards say what each cell is: rows can only be dropped
    int sheet_count;        // 1 but for a workbook
    struct list_source *source;
} list_import;

// NULL when the bytes are no list at all. `path` is for messages and for pictures beside the list,
// and may be NULL. questions_import, in question_source.h, also takes boards and saved games.
list_import *list_import_open(const char *path, const buffer *bytes, problem *why);
list_import *list_import_of(const question_list *questions);
void list_import_close(list_import *spent);
// For when nobody can be asked. Closes it, and gives its questions with a note for each faulty row.
// NULL fails, and leaves `why` as it is.
bool list_import_finish(list_import *spent, list_result *result, problem *why);

void list_import_choose(list_import *import, int candidate);
// These two propose the rest of the reading afresh, and bring back dropped rows.
void list_import_set_sheet(list_import *import, int sheet);
void list_import_set_layout(list_import *import, list_layout layout);
void list_import_set_heading_rows(list_import *import, int count);
// A role that only one column can have is taken from the column that had it. Naming a key makes
// choices of the answers, and naming the answer frees the column that was the only one.
void list_import_set_role(list_import *import, int column, column_role role);
void list_import_set_key(list_import *import, key_kind key);
// Exchanges the question's column and the first answer's.
void list_import_swap(list_import *import);
void list_import_drop_row(list_import *import, size_t row, bool is_dropped);

// Whether the layout makes something else of this text than a cell to a line.
bool list_import_offers(const list_import *import, list_layout layout);
// Empty but for a workbook.
const char *list_import_sheet_name(const list_import *import, int sheet);

// In the person's language.
const char *list_layout_name(list_layout layout);
const char *column_role_name(column_role role);
const char *key_kind_name(key_kind key);

#endif
