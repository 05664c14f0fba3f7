// What the cells of a workbook's sheets refer to.
#ifndef WORKBOOK_PARTS_H
#define WORKBOOK_PARTS_H

#include "raised_text.h"
#include "zipped_xml.h"

#include <stdint.h>

// Texts by number. Zeroed, it is empty.
typedef struct text_table {
    buffer texts;
    uint32_t *starts;
    size_t count, capacity;
} text_table;

// NULL when there is none with that number.
const char *text_table_at(const text_table *table, size_t index);

// Gathers the text of a cell from its runs, without the readings that Japanese adds.
typedef struct rich_text {
    buffer text;
    bool in_text, in_reading;
    size_t piece;            // where the open element's text begins
    text_height height;      // of the open run
    text_height last_height; // of the text from `unmoved` on, which may be several runs
    size_t unmoved;
} rich_text;

void rich_text_open(rich_text *runs, const char *element, const char **attributes);
void rich_text_close(rich_text *runs, const char *element);
void rich_text_add(rich_text *runs, const char *text, size_t length);
// Empties it. Good until more is added.
const char *rich_text_take(rich_text *runs);

enum { WORKBOOK_MOST_SHEETS = 255 };

typedef struct workbook_parts {
    text_table sheet_names;                  // of those that are not hidden
    char *sheet_files[WORKBOOK_MOST_SHEETS]; // their names in the zip; NULL for a chart
    bool counts_from_1904;
    text_table strings;
    text_table codes;   // the workbook's own number formats
    int *code_ids;      // one for each of those
    int *style_formats; // the id of each style's number format
    size_t style_count;
} workbook_parts;

// Free the zeroed `parts` even after a failure.
zip_status workbook_parts_read(zipped_xml *zip, workbook_parts *parts);
// The code of the number format of a cell with that style.
const char *workbook_parts_format(const workbook_parts *parts, size_t style);
void workbook_parts_free(workbook_parts *spent);

#endif
