// People's text as a cell of a CSV file, which a spreadsheet shows and never works out.
#ifndef CSV_CELL_H
#define CSV_CELL_H

#include "buffer.h"

// Quoted, on one line, and with an apostrophe before what would be taken for a formula or a date.
void csv_cell_write(buffer *out, const char *text);

#endif
