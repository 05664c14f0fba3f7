// Printing in a test, and reading the result back as a reader of PDF would.
#ifndef PAGES_H
#define PAGES_H

#include "print.h"

// With the default theme. Both buffers are to be freed.
buffer pages_print(const board_design *design, print_choices choices, const char *name);
// What the command prints, with one space for each run of blanks and no marks of direction.
// The test fails where poppler's tools are not installed.
buffer pages_read(const char *command);
int pages_count_in(const buffer *bytes, const char *part);

// 36 squares with six jumps, and the labels over and over on all but the first and last.
board_design *pages_wordy_board(const char *name, const char *const *labels, size_t count);

#endif
