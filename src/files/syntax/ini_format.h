// The sections and keys that a kind of file has, and what was meant when a line has none of them.
// A problem from here has no file or line.
#ifndef INI_FORMAT_H
#define INI_FORMAT_H

#include "ini_line.h"

typedef struct ini_section {
    const char *name;
    const char *const *keys; // ends with NULL; or is NULL for rows that the caller makes sense of
} ini_section;

typedef struct ini_alias {
    const char *name, *key;
} ini_alias;

// For a format that people also write as a bare list. Its lines above the first section are rows,
// not a title, except that the first section's keys may stand there. Its settings may share a line,
// parted by ";", and what else follows a ";" is kept for the caller to look at.
typedef struct ini_loose {
    const ini_alias *aliases;     // other names for keys of numbers; ends with a NULL name
    const char *const *text_keys; // in whose values ";" is text; ends with NULL
    // Whether the line is a row wherever it stands. It ends a section of keys.
    bool (*is_row)(const char *line);
    // Whether this first line below a first heading without brackets shows that it was a title.
    bool (*was_title)(const char *heading, const char *line);
} ini_loose;

typedef struct ini_format {
    const ini_section *sections; // ends with a NULL name; the first has the key "format"
    int version;                 // the highest "format" that is known
    const ini_loose *loose;      // or NULL
} ini_format;

// These give NULL for a name that is unknown. `section` may be NULL.
const ini_section *ini_format_section(const ini_format *format, const char *name);
const char *ini_format_key(const ini_format *format, const ini_section *section, const char *key);
// The section that a lone word is most likely a slip for, or NULL.
const char *ini_format_nearest(const ini_format *format, const char *text);

// Whether the text gives a value to one of the keys, and is not just prose.
bool ini_format_is_setting(const ini_format *format, const char *text);
// Whether a line above the first section only begins with a key's other name, as "Size: A4" does.
bool ini_format_is_caption(const ini_format *format, const ini_setting *setting);
// Fails when a line above the first section is a setting that has lost its heading.
bool ini_format_check_title(const ini_format *format, const char *line, problem *why);

// These return false. The last leaves `why` alone, unless the row is really a misspelt heading or a
// setting under the wrong one.
bool ini_format_refuse_heading(const ini_format *format, const char *line, problem *why);
bool ini_format_refuse_setting(const ini_format *format, const ini_section *section,
                               const char *line, problem *why);
bool ini_format_refuse_row(const ini_format *format, const char *line, problem *why);

#endif
