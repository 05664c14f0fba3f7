// The one reader for boards, themes, settings and saved games. docs/reference/boards.md has the
// syntax.
//
//     static const char *const keys[] = {"format", "name", "size", NULL};
//     static const ini_section sections[] = {{"thing", keys}, {NULL, NULL}};
//     static const ini_format format = {.sections = sections, .version = 1};
//
//     ini *file = ini_parse(&format, path, &bytes, why);
//     bool good = file && ini_int(file, "thing", "size", 1, 9, &size, why);
//     ini_destroy(file);
#ifndef INI_H
#define INI_H

#include "buffer.h"
#include "ini_format.h"

#include <stdint.h>

#define INI_MOST_BYTES ((size_t)1 << 20)

// A line that says something.
typedef struct ini_entry {
    const ini_section *section; // NULL for a row that is in none
    const char *key;            // as the format spells it; NULL in a row
    const char *text;           // the value or the whole row, with any quotes and comment
    int line;
    bool follows_heading; // it is the first entry below one
    uint8_t tabs;         // that began its line, and may be empty cells
    bool is_comment;      // in a loose format: the text is a comment, from its ";"
} ini_entry;

typedef struct ini ini;

// These refuse a newer format, an unknown section or key, a line that is neither, and a file with
// no section (unless it is loose). The format must outlive the result. `path` is only for problems.
ini *ini_parse(const ini_format *format, const char *path, const buffer *bytes, problem *why);
// For text that is decoded already, which it takes over.
ini *ini_parse_text(const ini_format *format, const char *path, buffer text, problem *why);
void ini_destroy(ini *spent);
// The format number, whatever else is wrong with the text; 0 when the first section is missing.
int ini_peek_version(const ini_format *format, const buffer *bytes);

// For entries that come from another syntax: create, add each, then check the version. Adding
// copies the entry's text.
ini *ini_create(const ini_format *format, const char *path);
void ini_add(ini *file, ini_entry entry);
bool ini_check_version(const ini *file, problem *why);

const ini_format *ini_format_of(const ini *file);
const char *ini_path(const ini *file);
// In the order of the file. Never NULL, so that a loop may add the count to it.
const ini_entry *ini_entries(const ini *file, size_t *count);
// The line of the last heading above that one, or 0.
int ini_heading_above(const ini *file, int line);
// Likewise, those that begin with # on a heading, a setting or a line of their own, in a loose
// format.
const ini_entry *ini_comments(const ini *file, size_t *count);
// Steps `row`, which begins as NULL, to the next of that section that is no comment.
bool ini_next_row(const ini *file, const char *section, const ini_entry **row);
// The line of the first section's heading, or 0 when there is none.
int ini_first_heading(const ini *file);

// Getting values. Each leaves `value` alone when the key is absent, so put the default there first.
// Each fails, naming the line, on a bad value or two different ones.
bool ini_int(const ini *file, const char *section, const char *key, int least, int most, int *value,
             problem *why);
bool ini_u64(const ini *file, const char *section, const char *key, uint64_t *value, problem *why);
bool ini_flag(const ini *file, const char *section, const char *key, bool *value, problem *why);
// Gives an index into `choices`, which ends with NULL.
bool ini_choice(const ini *file, const char *section, const char *key, const char *const *choices,
                int *value, problem *why);
// Takes as many letters as are sure to fit: (size - 1) / UTF8_MAX_BYTES. Comment marks are text.
bool ini_text(const ini *file, const char *section, const char *key, char *value, size_t size,
              problem *why);

// For other kinds of value. The parser fills the `size` zeroed bytes at `value`, by which two
// values are compared; its problem needs no file or line.
typedef bool ini_parser(const ini_entry *entry, const void *context, void *value, problem *why);
bool ini_get(const ini *file, const char *section, const char *key, ini_parser *parse,
             const void *context, void *value, size_t size, problem *why);

// The line that first gives the key, or 0.
int ini_line(const ini *file, const char *section, const char *key);
// Gives a problem this file and line. Returns false.
bool ini_blame(const ini *file, int line, problem *why);

#endif
