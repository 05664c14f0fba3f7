// A design as a file. docs/reference/boards.md describes the format.
#ifndef BOARD_FILE_H
#define BOARD_FILE_H

#include "design.h"
#include "house_rules.h"
#include "ini.h"

#define BOARD_FILE_EXTENSION ".board"
#define BOARD_FILE_FIRST_LINE "# Snakes & Ladders board"
#define BOARD_FILE_DRAFT_LINE "# Unsaved changes to " // above that, before a stamp of the original
enum { BOARD_FILE_FORMAT = 2 };

// A board without a name takes its file's. Whoever opens one for a person shows its notes.
board_design *board_file_read(const char *path, problem *why);
// Up to 16 MiB, for what the program itself has set aside: a draft, or the last list.
board_design *board_file_read_large(const char *path, problem *why);
board_design *board_file_parse(const char *path, const buffer *bytes, problem *why);
// Adds a whole file to `out`.
void board_file_write(const board_design *design, buffer *out);
size_t board_file_size(const board_design *design);
// Fails when a file of that size could not be opened again.
bool board_file_check_size(size_t size, problem *why);
// The line that gives the jump or special on `square`, for a fault that was found later; or 0.
int board_file_line_of_jump(const char *path, int square);

// For a saved game, which holds a board's sections among its own, and the board's source.
extern const char *const board_file_keys[], *const board_source_keys[];
// clang-format off
#define BOARD_FILE_OWN_SECTIONS                                                                    \
    {"board", board_file_keys}, {"ladders", NULL}, {"snakes", NULL}, {"chutes", NULL},             \
    {"jumps", NULL}, {"labels", NULL}, {"specials", NULL}, {"questions", NULL},                    \
    {"pictures", NULL}, {"print", NULL}, {"rules", rule_names}
#define BOARD_FILE_SECTIONS                                                                        \
    BOARD_FILE_OWN_SECTIONS, {"board file", board_source_keys}, {"board rules", rule_names}
// clang-format on
board_design *board_file_take_sections(const ini *file, problem *why);
void board_file_write_sections(const board_design *design, buffer *out);

// A house rule as files and command lines spell it. `name` is what a problem calls the rule.
bool rule_parse(house_rule rule, const char *name, const char *text, int *value, problem *why);

// A section whose keys are rule_names. Reading changes only the rules that it gives; writing leaves
// out those that have their default, unless it is to write `all`.
bool rules_read(const ini *file, const char *section, snl_rules *rules, problem *why);
void rules_write(buffer *out, const char *section, const snl_rules *rules, bool all);

#endif
