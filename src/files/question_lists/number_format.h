// A number as a spreadsheet shows it under a format code, such as "0.00", "0%" or "d mmm yyyy".
#ifndef NUMBER_FORMAT_H
#define NUMBER_FORMAT_H

#include "buffer.h"

#include <stdbool.h>

typedef struct shown_number {
    phrase text;
    bool is_date;
    bool is_known; // if not, the format could not be followed, and the text is not to be used
} shown_number;

shown_number number_format_apply(const char *code, double value, bool counts_from_1904);
// A format may also put words round a cell's text, or hide it.
void number_format_add_text(buffer *out, const char *code, const char *text);
// The code that a workbook means by this id when it does not spell one out.
const char *number_format_built_in(int id);

#endif
