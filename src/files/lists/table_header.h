// What each column of a table of questions holds, going by its heading.
#ifndef TABLE_HEADER_H
#define TABLE_HEADER_H

#include "cell_grid.h"

typedef enum column_role {
    COLUMN_EMPTY,
    COLUMN_UNKNOWN,
    COLUMN_ASIDE, // known, and of no use in a game: a number, a time limit
    COLUMN_QUESTION,
    COLUMN_ANSWER, // the right one; or, beside choices, which of them is
    COLUMN_WRONG,
    COLUMN_CHOICE,
    COLUMN_ROLES,
} column_role;

typedef struct table_header {
    size_t row;
    column_role roles[GRID_COLUMNS];
    int places[GRID_COLUMNS]; // of each choice, from 0, by the number or letter in its heading
    int counts[COLUMN_ROLES];
    bool is_doubtful; // its words might be a flash card's
} table_header;

bool table_header_find(const cell_grid *grid, table_header *found);
bool table_header_names_questions(const char *cell);
// Whether the row is the header over again, as when two tables were joined.
bool table_header_is_repeated(const cell_grid *grid, const table_header *header,
                              const cell_row *row);

#endif
