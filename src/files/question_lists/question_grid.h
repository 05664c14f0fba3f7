// Rows of cells as questions: the readings that a table allows, and what one of them gives.
#ifndef QUESTION_GRID_H
#define QUESTION_GRID_H

#include "answer_key.h"
#include "list_reading.h"

typedef struct proposal {
    table_reading readings[IMPORT_CANDIDATES]; // the likeliest first
    int count;
    bool is_sure;   // nothing but the key's kind may be left open
    bool is_headed; // by words that are known
} proposal;

// `base` gives the sheet and the layout. There is always one reading at least.
proposal table_propose(const cell_grid *grid, table_reading base);
// Adds the reading once for each way in which its keys could be meant.
void table_propose_keys(const cell_grid *grid, const table_reading *reading, proposal *to);

int table_columns(const cell_grid *grid);
// The first with that role, or -1.
int table_column_of(const table_reading *reading, column_role role);
// The cell of the row of headings, or an empty one.
const char *table_heading(const cell_grid *grid, const table_reading *reading, int column);

// A row's choices in the order of their headings' letters, with its key.
typedef struct row_choices {
    int columns[GRID_COLUMNS];
    answer_key key;
    buffer parted; // the texts of those that shared a cell
} row_choices;

row_choices row_choices_begin(const cell_grid *grid, const table_reading *reading);
void row_choices_read(row_choices *choices, const cell_grid *grid, const table_reading *reading,
                      const cell_row *row);
void row_choices_end(row_choices *spent);

// Fills an outcome for each row, but leaves those that are ROW_DROPPED. Fails only when the list as
// a whole passes a limit.
bool table_read(list_reading *out, const cell_grid *grid, const table_reading *reading,
                row_outcome *rows);

#endif
