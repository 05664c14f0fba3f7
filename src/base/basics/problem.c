#include "problem.h"

#include "alloc.h"
#include "phrase.h"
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

enum { MOST_NOTES = 20 };

void note_list_add(note_list *notes, const char *file, int line, const char *format, ...) {
    if (line && notes->count > MOST_NOTES) {
        return;
    }
    phrase what;
    va_list values;
    va_start(values, format);
    format_text(what.text, sizeof what.text, format, values);
    va_end(values);
    if (line && notes->count == MOST_NOTES) {
        what =
            phrase_of("%s", tr("there are more notes from here on; mend those above to see them"));
    }
    notes->items = alloc_grow(notes->items, &notes->capacity, notes->count + 1, sizeof(problem));
    problem_set(&notes->items[notes->count++], file, line, tr("note: %s"), what.text);
}

void note_list_print(const note_list *notes, FILE *out) {
    for (size_t i = 0; i < notes->count; i++) {
        fprintf(out, "%s\n", problem_describe(&notes->items[i]).text);
    }
}

void note_list_free(note_list *spent) {
    free(spent->items);
    *spent = (note_list){0};
}
