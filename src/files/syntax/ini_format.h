// For readers: finding a line's names in the format, and saying what was meant when they
// are not there.
#ifndef INI_FORMAT_H
#define INI_FORMAT_H

#include "ini.h"
#include "ini_line.h"

const ini_format *ini_format_of(const ini *file);

// These give NULL for a name that is unknown. `section` may be NULL.
const ini_section *ini_format_section(const ini_format *format, const char *name);
const char *ini_format_key(const ini_format *format, const ini_section *section, const char *key);

// Whether a line above the first section only begins with a key's other name, as "Size: A4" does.
bool ini_format_is_caption(const ini_format *format, const ini_setting *setting);

// These return false, with a problem that has no file or line.
bool ini_format_refuse_heading(const ini *file, const char *line, problem *why);
bool ini_format_refuse_setting(const ini *file, const ini_section *section, const char *line,
                               problem *why);

#endif
