// For board_file.c: what the lines of a board file say, and the files that each read a part of it.
#ifndef BOARD_CONTENTS_H
#define BOARD_CONTENTS_H

#include "board_row.h"
#include "design.h"
#include "ini.h"

enum { TABLE_MOST_COLUMNS = 32, TABLE_NO_COLUMN = -1 };

// Two columns that hold the ends of jumps.
typedef struct table_ends {
    int first, second; // from and to; or the low end and the high one
    bool by_height;    // named as "bottom,top" or "tail,head" are
    bool is_vague;     // "top,bottom", which a snake has too
    jump_kind kind;    // that the names suggest
} table_ends;

// A header, such as "From,To", "tail,head", "Type,From,To" or "Square,Label".
typedef struct board_table {
    char mark; // between the cells; zero when the header is only words
    int columns;
    table_ends ends[TABLE_MOST_COLUMNS / 2]; // ladders and snakes may stand side by side
    int ends_count;
    int type, square, label; // columns, or TABLE_NO_COLUMN
} board_table;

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
