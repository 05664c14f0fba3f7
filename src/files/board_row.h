// The rows of a board file: a jump, a label, or the header of a spreadsheet's columns.
// A problem from here has no file or line.
#ifndef BOARD_ROW_H
#define BOARD_ROW_H

#include "design.h"
#include "problem.h"

#define BOARD_DEFAULT_SQUARES 100

// Any numbers will do; whether they are on the board is for the engine to say.
bool board_row_jump(const char *row, snl_jump *jump, problem *why);
bool board_row_label(const char *row, int *square, char label[DESIGN_TEXT_BYTES], problem *why);

typedef enum row_header { ROW_NO_HEADER, ROW_HEADER, ROW_HEADER_TO_FIRST } row_header;
// Whether the row names two columns, as "From,To" and "Square;Label" do.
row_header board_row_header(const char *row);
// Whether the row seems meant for a jump, well typed or not, and so cannot pass for a title.
bool board_row_resembles_jump(const char *row);

#endif
