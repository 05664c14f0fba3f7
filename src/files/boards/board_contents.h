// For board_file.c: what the lines of a board file say, and the files that each read a part of it.
#ifndef BOARD_CONTENTS_H
#define BOARD_CONTENTS_H

#include "board_table.h"
#include "design.h"
#include "ini.h"

typedef struct board_label {
    int square;
    char *text;
    int line;
} board_label;

typedef struct board_special {
    snl_special is;
    int line;
} board_special;

typedef struct board_remark {
    int line;
    buffer text;
} board_remark;

typedef struct board_contents {
    const ini *file;
    snl_jump *jumps;
    int *jump_lines;
    size_t jump_count, jumps_capacity, lines_capacity;
    board_label *labels;
    size_t label_count, labels_capacity;
    board_special *specials;
    size_t special_count, specials_capacity;
    board_remark *remarks;
    size_t remark_count, remarks_capacity;
    note_list notes;

    // While reading: what the last heading and header say of the rows below them.
    jump_kind kind;
    bool in_labels, in_specials;
    const ini_entry *header; // or NULL, and then `table` means nothing
    board_table table;
} board_contents;

// Under headings, in tables or as a bare list. `found` is to be freed even after a failure.
bool board_contents_read(const ini *file, board_contents *found, problem *why);
void board_contents_free(board_contents *spent);

// Whether the text sets out to be JSON, well formed or not.
bool board_json_is_meant(const char *text);
// Gives the entries that the same board has as text.
ini *board_json_parse(const ini_format *format, const char *path, const char *text, problem *why);

bool board_print_read(const ini *file, board_design *design, problem *why);
void board_print_write(const board_design *design, buffer *out);
// Takes the names as they are typed, and touches no file.
bool board_pictures_read(board_contents *found, board_design *design, problem *why);
void board_pictures_write(const board_design *design, buffer *out);

// Titles, comments and notes are kept, to be written again as comments. `text` may be NULL.
void board_comments_add(board_contents *into, int line, const char *text);
// Once all is read: a design's remarks, each tied to the jump or setting that it stood by.
char *board_comments_tie(board_contents *found);
// Adds `text`, which has just been written and says what is `found`, with those remarks in place.
void board_comments_write(const board_contents *found, const char *text, const char *remarks,
                          buffer *out);

// A problem from any of the rest has no file or line.

// A row of jumps, or a label.
bool board_jumps_take(board_contents *into, const ini_entry *row, problem *why);

// Whether the row is "6 = miss a turn", or "Miss a turn: 6, 14".
bool board_specials_is_row(const board_contents *into, const char *row);
// Whether it is a header such as "Square,Special", which may go on to columns of notes.
bool board_specials_is_header(const char *row, board_table *table);
// Whether a row that is neither a jump nor a special was meant for a special: "6 = miss 2 turns".
bool board_specials_is_meant(const char *row);
bool board_specials_take(board_contents *into, const ini_entry *row, problem *why);
void board_specials_write(const snl_board *board, buffer *out);

// Titles, comments and columns of notes. Each is harmless, or gets a note, or is refused.
bool board_check_title(board_contents *into, const ini_entry *row, problem *why);
// `text` begins with its ";".
void board_check_comment(board_contents *into, int line, const char *text);
// What follows the last jump on its row. Under a header that makes it a note, numbers are expected.
bool board_check_after_jump(board_contents *into, int line, const char *text, bool is_headed,
                            problem *why);

#endif
