// An .xlsx workbook as its author saw it: the sheets and rows that are not hidden, and the text
// that each cell shows.
#ifndef WORKBOOK_H
#define WORKBOOK_H

#include "cell_grid.h"

// A cell whose text cannot be known. In the grid it holds the error that it shows, or "###".
typedef struct cell_fault {
    int line, column;
    const char *reason; // for tr
} cell_fault;

typedef struct workbook_sheet {
    char *name;
    cell_grid cells; // a row's line is its number in the sheet
    cell_fault *faults;
    size_t fault_count;
    int *date_lines; // one for each cell with a date, which a spreadsheet also makes of a typed 1/2
    size_t date_count;
} workbook_sheet;

// The sheets that have something in them, in their order. There may be none.
typedef struct workbook {
    workbook_sheet *sheets;
    size_t count;
} workbook;

bool workbook_is_meant(const buffer *bytes);
// `book` is empty after a failure.
bool workbook_open(const char *path, const buffer *bytes, workbook *book, problem *why);
void workbook_free(workbook *spent);

#endif
