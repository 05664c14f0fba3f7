// The forms that say what they are. Those that take `char *` cut the text up as they go.
#ifndef LIST_FORMS_H
#define LIST_FORMS_H

#include "list_import.h"
#include "list_reading.h"

// What the lines at the top of Anki's export say. Excel's "sep=;" is such a line too.
typedef struct export_header {
    const char *body; // NULL when there are no such lines
    int first_line;   // of the body
    char mark;        // between cells; 0 when it is not said
    bool is_anki, is_html;
    bool is_aside[GRID_COLUMNS]; // a deck, tags and the like
} export_header;

bool export_header_read(const char *path, const char *text, export_header *found, problem *why);
// The notes as plain text, parted at `mark`.
cell_grid anki_cells(const export_header *header, char mark);

bool gift_is_meant(const char *text);
bool gift_read(list_reading *reading, char *text);

// For those two: adds HTML to `out` as plain text. Returns whether a picture was dropped.
bool html_text_add(buffer *out, const char *html);

// Even from the start of it.
bool json_is_meant(const char *text);
bool json_read(list_reading *reading, const char *text);

#endif
