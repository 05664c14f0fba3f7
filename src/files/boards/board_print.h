// The [print] section of a board file: a title and instructions for the printed page.
#ifndef BOARD_PRINT_H
#define BOARD_PRINT_H

#include "design.h"
#include "ini.h"

bool board_print_read(const ini *file, board_design *design, problem *why);
// Adds nothing for a design that has neither.
void board_print_write(const board_design *design, buffer *out);

#endif
