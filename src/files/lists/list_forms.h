// One reader for each form. Those that take `char *` cut the text up as they go.
#ifndef LIST_FORMS_H
#define LIST_FORMS_H

#include "cell_grid.h"
#include "list_reading.h"

bool aiken_is_meant(const char *text);
bool aiken_read(list_reading *reading, char *text);

bool anki_is_meant(const char *text);
bool anki_read(list_reading *reading, char *text);

bool gift_is_meant(const char *text);
bool gift_read(list_reading *reading, char *text);

// For those two: adds HTML to `out` as plain text. Returns whether a picture was dropped.
bool html_text_add(buffer *out, const char *html);

bool workbook_is_meant(const buffer *bytes);
bool workbook_read(list_reading *reading, const buffer *bytes);

// Whether there is a header, under any mark between cells.
bool plain_has_header(const char *text);
// Lines, or cells between tabs, commas or semicolons.
bool plain_read(list_reading *reading, const char *text, list_way way);

// A table with a header, or one or two columns without.
bool table_read(list_reading *reading, const cell_grid *grid);
// Refuses a grid that did not hold all that it was given.
bool table_check_size(list_reading *reading, const cell_grid *grid);

#endif
