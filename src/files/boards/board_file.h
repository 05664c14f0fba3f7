// A design as a file. docs/reference/boards.md describes the format.
#ifndef BOARD_FILE_H
#define BOARD_FILE_H

#include "design.h"
#include "rule_table.h"

#define BOARD_FILE_EXTENSION ".board"
#define BOARD_FILE_FIRST_LINE "# Snakes & Ladders board"

// A board without a name takes its file's. Whoever opens one for a person shows its notes.
board_design *board_file_read(const char *path, problem *why);
board_design *board_file_parse(const char *path, const buffer *bytes, problem *why);
// The newest format that is known, and the lowest that can hold this design.
enum { BOARD_FILE_FORMAT = 2 };
int board_file_format(const board_design *design);
// Adds a whole file to `out`.
void board_file_write(const board_design *design, buffer *out);
// Fails when the board's file would be too large to be opened again.
bool board_file_check_room(const board_design *design, problem *why);
// The line that gives the jump or special on `square`, for a fault that was found later; or 0.
int board_file_line_of_jump(const char *path, int square);

// For a saved game, which holds a board's sections among its own.
extern const char *const board_file_keys[];
// clang-format off
#define BOARD_FILE_SECTIONS                                                                        \
    {"board", board_file_keys}, {"ladders", NULL}, {"snakes", NULL}, {"chutes", NULL},             \
    {"jumps", NULL}, {"labels", NULL}, {"specials", NULL}, {"questions", NULL},                    \
    {"pictures", NULL}, {"print", NULL}, {"rules", rule_names}
// clang-format on
board_design *board_file_take_sections(const ini *file, problem *why);
void board_file_write_sections(const board_design *design, buffer *out);

#endif
