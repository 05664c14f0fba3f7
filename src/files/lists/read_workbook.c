// A workbook's first sheet, read as a table.
#include "list_forms.h"

#include "workbook.h"

static bool read_sheet(list_reading *reading, const workbook_sheet *sheet) {
    if (sheet->fault_count) {
        return reading_refuse(reading, sheet->faults->line, "%s", tr(sheet->faults->reason));
    }
    line_tally dates = {0};
    for (size_t i = 0; i < sheet->date_count; i++) {
        line_tally_add(&dates, sheet->date_lines[i]);
    }
    if (dates.count) {
        reading_note(reading, 0,
                     tr_plural("%d cell holds a date, which a spreadsheet also makes of a fraction "
                               "such as 1/2: row %s",
                               "%d cells hold dates, which a spreadsheet also makes of fractions "
                               "such as 1/2: rows %s",
                               dates.count),
                     dates.count, line_tally_text(&dates).text);
    }
    return table_read(reading, &sheet->cells);
}

bool workbook_read(list_reading *reading, const buffer *bytes) {
    workbook book;
    bool read = workbook_open(reading->path, bytes, &book, reading->why) &&
                (!book.count || read_sheet(reading, book.sheets));
    workbook_free(&book);
    return read;
}
