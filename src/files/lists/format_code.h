// The pieces of one section of a spreadsheet's format code.
#ifndef FORMAT_CODE_H
#define FORMAT_CODE_H

#include "buffer.h"

#include <stdbool.h>

enum { FORMAT_CODE_BYTES = 256 }; // Excel's own limit

typedef struct format_code {
    char text[FORMAT_CODE_BYTES];
    char
        marks[FORMAT_CODE_BYTES]; // the same in lower case, but with ' for each byte that is quoted
    bool has_own_sign;            // it is the section for negative numbers
    bool counts_all_hours;        // "[h]"
} format_code;

// The section that applies to the value, without colours, conditions and padding.
format_code format_code_for(const char *code, double value);
// Adds a number of days since the start of 1900 as a date or a time. Returns whether it has a date.
bool format_code_add_date(buffer *out, const format_code *code, double days);

#endif
