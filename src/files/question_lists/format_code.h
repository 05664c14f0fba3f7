// The pieces of one section of a spreadsheet's format code.
#ifndef FORMAT_CODE_H
#define FORMAT_CODE_H

#include "buffer.h"

#include <stdbool.h>

enum { FORMAT_CODE_BYTES = 256 }; // Excel's own limit

// The marks of a date or a time. Capitals count all the time that has passed, as "[h]" does.
#define FORMAT_TIME_MARKS "ymdhsHMSPQ"

typedef struct format_code {
    char text[FORMAT_CODE_BYTES];
    // What each byte of that does: ' for one that is only shown, G for "General", E for an
    // exponent, P for "AM/PM", Q for "A/P", a time's mark, or one of 0123456789#?.,%/@ as it is.
    char marks[FORMAT_CODE_BYTES];
    bool has_own_sign; // it is the section for negative numbers
    bool is_foreign;   // its months and days are named in a language other than English
    bool is_unknown;   // another calendar, other numerals, or no section that applies
} format_code;

// The section that applies to the value, without colours and padding.
format_code format_code_for(const char *code, double value);
// The section for text, in which @ stands for the cell's own.
format_code format_code_for_text(const char *code);
// Adds a number of days as a date or a time. False when the section cannot be followed.
bool format_code_add_date(buffer *out, const format_code *code, double days, bool counts_from_1904,
                          bool *has_date);

#endif
