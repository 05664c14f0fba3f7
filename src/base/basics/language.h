// A language, and which one tr speaks. languages.h, in the layer above, finds and loads them.
#ifndef LANGUAGE_H
#define LANGUAGE_H

#include "buffer.h"

#include <stdbool.h>
#include <stdint.h>

// The .mo file that msgfmt makes. The C library's gettext cannot be used: it needs the language's
// locale to be installed, and has one language at a time. Zeroed, it is empty.
typedef struct catalogue {
    const char *bytes;
    uint32_t count;
    uint32_t originals, translations; // where each table begins
} catalogue;

// Borrows the bytes, which are little-endian. Fails, leaving it empty, when they are damaged.
bool catalogue_open(catalogue *made, const buffer *file);
// NULL when there is no translation. `context` may be NULL; `form` is 0 but for a plural.
const char *catalogue_find(const catalogue *in, const char *context, const char *english, int form);

typedef struct language {
    const char *code;         // "pt_BR"
    const char *own_name;     // in its own script
    const char *english_name; // for when no font has that script
    bool right_to_left;
    int (*plural_form)(unsigned long long count);
    catalogue sentences;
} language;

extern const language language_english;

// That of this thread.
const language *language_current(void);
// For every thread. It must last as long as the program, since others may still hold its sentences.
void language_use(const language *chosen);
// For this thread alone, until the result is passed back in. NULL follows language_use again.
const language *language_use_here(const language *chosen);

#endif
