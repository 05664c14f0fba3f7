#include "note_list.h"

#include "alloc.h"
#include "format.h"

#include <stdarg.h>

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
