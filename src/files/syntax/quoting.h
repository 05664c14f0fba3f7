// Quotes round a value: taking them off, and putting them on so that any text comes back the same.
//
// Inside straight double quotes "" is one quote, as spreadsheets write it, and \u{A0} is the letter
// with that hexadecimal number. No other backslash is special.
#ifndef QUOTING_H
#define QUOTING_H

#include "buffer.h"

#include <stdbool.h>

// How many bytes of quotation mark, straight or curly, `text` begins with.
size_t quoting_mark_length(const char *text);

typedef struct quoted_cell {
    const char *end;               // the mark, line break or zero after it
    const char *opening, *closing; // quotes round the whole of it, which `"Cat" in French` lacks
    bool is_open;                  // it begins with a quote that its line does not close
} quoted_cell;

// The first cell, as a spreadsheet saves it: in quotes it may hold marks and line breaks.
quoted_cell quoting_next_cell(const char *text, char mark);
// Whether the whole text is one spreadsheet cell in double quotes.
bool quoting_is_one_cell(const char *text);
// Works in place, and leaves a text that is not in quotes alone.
void quoting_remove(char *text);
// These add the text in quotes, the second only if it needs them.
void quoting_add_quoted(buffer *out, const char *text);
void quoting_add(buffer *out, const char *text);

#endif
