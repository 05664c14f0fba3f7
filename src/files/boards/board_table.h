// A board's rows under a header, such as "From,To", "tail,head", "Type,From,To" or "Square,Label".
// A problem from here has no file or line.
#ifndef BOARD_TABLE_H
#define BOARD_TABLE_H

#include "board_row.h"

enum { TABLE_MOST_COLUMNS = 32, TABLE_NO_COLUMN = -1 };

// Two columns that hold the ends of jumps.
typedef struct table_ends {
    int first, second; // from and to; or the low end and the high one
    bool by_height;    // named as "bottom,top" or "tail,head" are
    bool is_vague;     // "top,bottom", which a snake has too
    jump_kind kind;    // that the names suggest
} table_ends;

typedef struct board_table {
    char mark; // between the cells; zero when the header is only words
    int columns;
    table_ends ends[TABLE_MOST_COLUMNS / 2]; // ladders and snakes may stand side by side
    int ends_count;
    int type, square, label; // columns, or TABLE_NO_COLUMN
} board_table;

// False when the row is no header.
bool board_table_read_header(const char *row, board_table *table);
// Whether the first two columns hold all that counts, so that a row may be typed freely.
bool board_table_is_plain(const board_table *table);

// Cuts a row into trimmed cells in place, with their quotes still on. The first `skipped` are
// empty, as are those that the row lacks. Returns how many there are, up to the last that is not.
int board_table_cut(char *row, char mark, int skipped, const char *cells[TABLE_MOST_COLUMNS]);

// Puts the numbers of `ends`, given as {first, second}, in the order of the jump. `kind` is the
// heading's.
bool board_table_direct(const table_ends *ends, jump_kind kind, snl_jump *jump, problem *why);

#endif
