// The rows of a spreadsheet that have something in them, wherever they came from.
#ifndef CELL_GRID_H
#define CELL_GRID_H

#include "question_file.h"

enum {
    GRID_COLUMNS = 64,
    GRID_TITLE_ROWS = 30, // above a header
    GRID_ROWS = QUESTION_LIST_MOST + GRID_TITLE_ROWS + 1,
};

typedef struct cell_row {
    int line;
    int count;      // of cells, empty ones too
    int filled;     // of those that are not blank
    bool is_quoted; // some cell was
    size_t first;   // in `starts`
    // What the form that it came from knows of it. Set these on `open`.
    bool is_title, has_lost_picture;
    bool is_ruled;         // off from the rows below, as headings are
    const char *fault;     // for tr; or NULL
    uint64_t faulty_cells; // as bits, when the fault counts only if one of them is used
} cell_row;

// Zeroed, it is empty.
typedef struct cell_grid {
    cell_row *rows;
    size_t count, capacity;
    buffer texts;
    size_t *starts;
    size_t start_count, start_capacity;
    cell_row open;
    bool has_asides; // rows may have any number of cells that are not used
    // The first line with each fault, or 0. Nothing more is kept after `too_long`.
    int too_long, too_wide, open_quote;
} cell_grid;

// Cells are added from the left. Those that were skipped are empty.
void cell_grid_put(cell_grid *grid, int column, const char *text, size_t length);
void cell_grid_end_row(cell_grid *grid, int line);
// Splits text as a spreadsheet saves it: a quoted cell may hold marks and line breaks. With a
// `mark` of zero each row is one cell. Lines that begin with `comment` are passed over, unless it
// is zero.
cell_grid cell_grid_split(const char *text, int first_line, char mark, char comment);
// Untrimmed; empty for a column that the row does not have.
const char *cell_grid_at(const cell_grid *grid, const cell_row *row, int column);
void cell_grid_free(cell_grid *spent);

#endif
