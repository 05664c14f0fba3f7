// A design as a file. docs/reference/boards.md describes the format.
#ifndef BOARD_FILE_H
#define BOARD_FILE_H

#include "buffer.h"
#include "design.h"
#include "house_rules.h"
#include "ini.h"
#include "path.h"

#define BOARD_FILE_EXTENSION ".board"
#define BOARD_FILE_FIRST_LINE "# Snakes & Ladders board"
#define BOARD_FILE_DRAFT_LINE "# Unsaved changes to " // above that, before a stamp of the original
enum { BOARD_FILE_FORMAT = 3 };

// A board without a name takes its file's. Whoever opens one for a person shows its notes.
board_design *board_file_read(const char *path, problem *why);
// Up to 16 MiB, for what the program itself has set aside: a draft, or a set of questions.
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

enum { BOARD_PICTURES_MOST_NOTES = 20 };

// Looks for each picture beside the board's file and then in the store, and notes those in neither.
void board_pictures_find(const char *board_path, board_design *design);
// Unless that is among the notes already.
void board_pictures_note_missing(const board_design *design, int square, note_list *notes);
// Whether the picture is a file elsewhere, which could be moved while the person's own board stays.
bool board_pictures_is_linked(const char *picture);
// For a file among the person's own boards: names those beside it as they would be typed.
void board_pictures_shorten(board_design *design);

// A copy to send: one zip that holds a board's file and its pictures.
//
// No name in it is ever used as a path. The pictures that its board asks for go to the picture
// store under names of the store's making, and whatever else it holds is passed over.
#define BOARD_BUNDLE_EXTENSION ".snlboard"
#define BOARD_BUNDLE_MOST_BYTES ((size_t)64 << 20) // packed, and unpacked

// By its extension or its first entry, so it may have been renamed on the way.
bool board_bundle_is(const char *path);
board_design *board_bundle_read(const char *path, problem *why);

// What picture_store_keep is.
typedef bool picture_keeper(const char *origin, const buffer *bytes, file_path *name, problem *why);
board_design *board_bundle_parse(const char *path, const buffer *bytes, picture_keeper *keep,
                                 problem *why);

// Packs the pictures that are in the store, and leaves out any others.
bool board_bundle_write(const board_design *design, buffer *out, problem *why);

#endif
