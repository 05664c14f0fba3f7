// An .xlsx workbook: the cells of its first sheet, as it shows them, read as a table.
#include "list_forms.h"

#include "number_format.h"
#include "value.h"
#include "workbook_parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct sheet_reading {
    list_reading *reading;
    const workbook_parts *parts;
    cell_grid grid;
    int row, column;
    char type; // of the open cell: the first letter of its "t", but 't' for a formula's text
    size_t style;
    bool has_formula;
    rich_text runs;
    line_tally dates;
    bool refused, is_over;
} sheet_reading;

bool workbook_is_meant(const buffer *bytes) {
    return strncmp(buffer_text(bytes), "PK\3\4", 4) == 0;
}

// From "C7", counting from 0; or `next` when the cell does not say.
static int column_of(const char *reference, int next) {
    int column = 0;
    for (; *reference >= 'A' && *reference <= 'Z' && column <= GRID_COLUMNS; reference++) {
        column = column * 26 + *reference - 'A' + 1;
    }
    return column ? column - 1 : next;
}

static void open_element(void *context, const char *name, const char **attributes) {
    enum { LAST_ROW = 1 << 20 };
    sheet_reading *sheet = context;
    rich_text_follow(&sheet->runs, name, true);
    sheet->has_formula |= strcmp(name, "f") == 0;
    if (strcmp(name, "row") == 0) {
        long row = strtol(xml_attribute(attributes, "r"), NULL, 10);
        sheet->row = row > 0 && row <= LAST_ROW ? (int)row : sheet->row + 1;
        sheet->column = -1;
    } else if (strcmp(name, "c") == 0) {
        const char *type = xml_attribute(attributes, "t");
        sheet->column = column_of(xml_attribute(attributes, "r"), sheet->column + 1);
        sheet->type = (char)(strcmp(type, "str") == 0 ? 't' : *type ? *type : 'n');
        sheet->style = strtoul(xml_attribute(attributes, "s"), NULL, 10);
        sheet->has_formula = false;
        rich_text_take(&sheet->runs);
    }
}

static void add_text(void *context, const char *text, size_t length) {
    rich_text_add(&((sheet_reading *)context)->runs, text, length);
}

static void refuse(sheet_reading *sheet, const char *reason) {
    reading_refuse(sheet->reading, sheet->row, "%s", reason);
    sheet->refused = sheet->is_over = true;
}

static void close_cell(sheet_reading *sheet) {
    const char *text = rich_text_take(&sheet->runs);
    shown_number shown;
    if (sheet->type == 'e') {
        refuse(sheet, phrase_of(tr("a cell in this row shows the error %s; mend it"),
                                value_excerpt(text).text)
                          .text);
    } else if (!*text && sheet->has_formula && sheet->type != 't') {
        refuse(sheet, tr("a formula in this row has no result yet; open the workbook in a "
                         "spreadsheet and save it again"));
    } else if (*text && sheet->type == 's') {
        text = text_table_at(&sheet->parts->strings, strtoul(text, NULL, 10));
    } else if (*text && sheet->type == 'b') {
        text = *text == '0' ? "FALSE" : "TRUE";
    } else if (*text && sheet->type == 'n') {
        shown = number_format_apply(workbook_parts_format(sheet->parts, sheet->style),
                                    strtod(text, NULL), sheet->parts->counts_from_1904);
        text = shown.text.text;
        if (shown.is_date) {
            line_tally_add(&sheet->dates, sheet->row);
        }
    }
    if (!text) {
        refuse(sheet, tr("the workbook is damaged; save it again, or save it as CSV"));
    } else if (*text) {
        cell_grid_put(&sheet->grid, sheet->column, text, strlen(text));
    }
    // Any number of cells may share one long text.
    if (sheet->grid.texts.length > QUESTION_FILE_MOST_BYTES) {
        refuse(sheet, tr("the questions pass the limit of 16 MiB; split the list"));
    }
}

static void close_element(void *context, const char *name) {
    sheet_reading *sheet = context;
    rich_text_follow(&sheet->runs, name, false);
    if (!sheet->is_over && strcmp(name, "c") == 0 && sheet->column >= 0) {
        close_cell(sheet);
        sheet->is_over |= sheet->grid.open.filled >= GRID_COLUMNS;
        if (sheet->is_over) {
            cell_grid_end_row(&sheet->grid, sheet->row ? sheet->row : 1);
        }
    } else if (!sheet->is_over && strcmp(name, "row") == 0) {
        cell_grid_end_row(&sheet->grid, sheet->row);
        sheet->is_over = sheet->grid.too_long;
    }
}

static bool check_status(list_reading *reading, zip_status status) {
    static const char *const reasons[] = {
        [ZIP_MISSING] = TR_LATER("this is not an .xlsx workbook; copy the questions and paste "
                                 "them, or save them as text, CSV or .xlsx"),
        [ZIP_DAMAGED] = TR_LATER("the workbook is damaged; save it again, or save it as CSV"),
        [ZIP_TOO_LARGE] = TR_LATER("unpacked, the workbook passes the limit of 16 MiB; save its "
                                   "first sheet as CSV"),
    };
    return status == ZIP_GOOD || reading_refuse(reading, 0, "%s", tr(reasons[status]));
}

bool workbook_read(list_reading *reading, const buffer *bytes) {
    workbook_parts parts = {0};
    sheet_reading sheet = {.reading = reading, .parts = &parts, .column = -1};
    zip_status status;
    zipped_xml *zip = zipped_xml_open(bytes, QUESTION_FILE_MOST_BYTES, &status);
    status = zip ? workbook_parts_read(zip, &parts) : status;
    if (status == ZIP_GOOD) {
        status = zipped_xml_read(
            zip, parts.sheet.text,
            (xml_listener){open_element, close_element, add_text, &sheet, &sheet.is_over});
    }
    zipped_xml_close(zip);
    workbook_parts_free(&parts);
    buffer_free(&sheet.runs.text);
    bool read = !sheet.refused && check_status(reading, status) && table_read(reading, &sheet.grid);
    if (read && sheet.dates.count) {
        reading_note(reading, 0,
                     tr_plural("%d cell holds a date, which a spreadsheet also makes of a fraction "
                               "such as 1/2: row %s",
                               "%d cells hold dates, which a spreadsheet also makes of fractions "
                               "such as 1/2: rows %s",
                               sheet.dates.count),
                     sheet.dates.count, line_tally_text(&sheet.dates).text);
    }
    cell_grid_free(&sheet.grid);
    return read;
}
