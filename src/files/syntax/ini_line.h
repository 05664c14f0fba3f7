// Reading and writing one line of a file, whatever its format.
#ifndef INI_LINE_H
#define INI_LINE_H

#include "buffer.h"
#include "value.h"

#define INI_CELL_MARKS ",;\t" // what spreadsheets put between cells

// Whether there is nothing but empty cells and a comment.
bool ini_line_is_empty(const char *text);
// Likewise for a whole line, except that a spreadsheet's row is no comment just because its first
// cell is an error ("#REF!,11") or is empty (";11").
bool ini_line_says_nothing(const char *line);
// Drops the empty cells that end a spreadsheet's row. `mark` may be zero, for none.
void ini_line_drop_padding(char *text, char mark);

typedef struct ini_heading {
    char name[64];
    bool bracketed;
    char padding; // the mark of the empty cells after it, or zero
} ini_heading;

// Whether the line is "[name]", "name:" or "name", with nothing after it that counts.
bool ini_line_heading(const char *line, ini_heading *heading);

typedef struct ini_setting {
    char key[64];
    char mark;         // what follows the key, or zero when nothing does
    const char *value; // in the line
} ini_setting;

ini_setting ini_line_setting(const char *line);
// False for a key alone, and for prose such as "Dice, snakes and ladders".
bool ini_line_gives_value(const ini_setting *setting);

// A number or a name, without its quotes or the comment after it. A # that begins it is kept.
phrase ini_word(const char *text);
// Text without its quotes, if it is sure to fit; `name` is what a problem calls it.
bool ini_copy_text(const char *name, const char *text, char *value, size_t size, problem *why);

// Writing. What is written reads back the same, whatever it contains.
void ini_write_section(buffer *out, const char *name);
void ini_write_text(buffer *out, const char *key, const char *value);
void ini_write_int(buffer *out, const char *key, int value);
void ini_write_u64(buffer *out, const char *key, uint64_t value);
void ini_write_flag(buffer *out, const char *key, bool value);

#endif
