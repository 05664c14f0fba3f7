// The rows of a board file that give special squares. A problem from here has no file or line.
#ifndef BOARD_SPECIALS_H
#define BOARD_SPECIALS_H

#include "board_gathering.h"

// Whether the row is "6 = miss a turn", or "Miss a turn: 6, 14".
bool board_specials_is_row(const board_gathering *into, const char *row);
// Whether it is a header such as "Square,Special", which may go on to columns of notes.
bool board_specials_is_header(const char *row, board_table *table);
// Whether a row that is neither a jump nor a special was meant for a special: "6 = miss 2 turns".
bool board_specials_is_meant(const char *row);
bool board_specials_take(board_gathering *into, const ini_entry *row, problem *why);

void board_specials_write(const snl_board *board, buffer *out);

#endif
