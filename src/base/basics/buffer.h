// Text that grows. A zeroed buffer is an empty one.
#ifndef BUFFER_H
#define BUFFER_H

#include "phrase.h"

typedef struct buffer {
    char *bytes; // NULL until something is added; then always followed by a zero
    size_t length;
    size_t capacity;
} buffer;

void buffer_add_bytes(buffer *out, const void *bytes, size_t length);
void buffer_add(buffer *out, const char *text);
PRINTF_LIKE(2) void buffer_printf(buffer *out, const char *format, ...);
// Never NULL.
const char *buffer_text(const buffer *in);
void buffer_free(buffer *spent);

// People's text as a cell of a CSV file, which a spreadsheet shows and never works out.
// Quoted, on one line, and with an apostrophe before what would be taken for a formula or a date.
void buffer_add_csv_cell(buffer *out, const char *text);
// For a file that is read back. Lines are kept, and in place of the apostrophe, which could be the
// person's own, is a space of no width.
#define CSV_GUARD "\xE2\x80\x8B"
void buffer_add_exact_csv_cell(buffer *out, const char *text);

#endif
