// Looks sentences up in the .mo file that msgfmt makes of a catalogue. The C library's gettext
// cannot be used: it needs the language's locale to be installed, and has one language at a time.
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "buffer.h"

#include <stdbool.h>
#include <stdint.h>

// Zeroed, it is empty.
typedef struct catalogue {
    const char *bytes;
    uint32_t count;
    uint32_t originals, translations; // where each table begins
} catalogue;

// Borrows the bytes, which are little-endian. Fails, leaving it empty, when they are damaged.
bool catalogue_open(catalogue *made, const buffer *file);
// NULL when there is no translation. `context` may be NULL; `form` is 0 but for a plural.
const char *catalogue_find(const catalogue *in, const char *context, const char *english, int form);

#endif
