#include "problem.h"

#include "format.h"
#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool problem_set(problem *why, const char *file, int line, const char *format, ...) {
    // Built apart, since the arguments may be parts of the problem that this one replaces.
    problem made = {.line = line};
    utf8_copy(made.file, sizeof made.file, file ? file : "");
    va_list values;
    va_start(values, format);
    format_text(made.reason, sizeof made.reason, format, values);
    va_end(values);
    utf8_drop_broken_end(made.reason);
    *why = made;
    return false;
}

phrase problem_describe(const problem *why) {
    // A very long path loses its beginning, so that the reason always fits.
    enum { MOST_PATH_BYTES = 480 };
    size_t length = strlen(why->file);
    const char *file = why->file + (length > MOST_PATH_BYTES ? length - MOST_PATH_BYTES : 0);
    phrase whole = !length     ? phrase_of("%s", why->reason)
                   : why->line ? phrase_of("%s:%d: %s", file, why->line, why->reason)
                               : phrase_of("%s: %s", file, why->reason);
    utf8_make_printable(whole.text);
    return whole;
}
