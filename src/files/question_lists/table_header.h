// What each column of a table of questions holds, going by its heading. The same words name the
// lines of a typed quiz.
#ifndef TABLE_HEADER_H
#define TABLE_HEADER_H

#include "list_import.h"

// COLUMN_UNUSED for a word that is not known, or is of no use in a game.
column_role heading_role(const char *text, size_t length);
// "Correct", and not merely "Answer".
bool heading_says_right(const char *text, size_t length);
// Whether the words are a heading in any table.
bool heading_is_known(const char *cell);
// The folded letter or digit of "Option B" or "Answer 2", or 0.
uint32_t heading_label(const char *cell);
// How a key's heading says that it is to be read, or KEYED_KINDS.
key_kind heading_key_kind(const char *cell);

typedef struct table_header {
    size_t row;
    column_role roles[GRID_COLUMNS];
    bool is_unknown[GRID_COLUMNS];
    int counts[COLUMN_ROLES];
    int unknown_count;
    bool is_doubtful; // its words might be a flash card's
} table_header;

table_header table_header_of(const cell_grid *grid, size_t index);
// A row near the top that names the questions and their answers, or questions that have none.
bool table_header_find(const cell_grid *grid, table_header *found);

#endif
