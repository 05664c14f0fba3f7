#include "workbook.h"

#include "alloc.h"
#include "number_format.h"
#include "utf8.h"
#include "workbook_parts.h"

#include <string.h>

typedef struct sheet_reading {
    const workbook_parts *parts;
    workbook_sheet made;
    size_t fault_capacity, date_capacity;
    size_t room; // for texts, since any number of cells may share a long one
    int row, column;
    bool is_hidden;          // the open row
    uint64_t hidden_columns; // as bits
    char type; // of the open cell: the first letter of its "t", but 't' for a formula's text
    size_t style;
    bool has_formula;
    rich_text runs;
    zip_status status;
    bool is_over;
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

static bool says_hidden(const char **attributes) {
    char flag = *xml_attribute(attributes, "hidden");
    return flag == '1' || flag == 't';
}

static void hide_columns(sheet_reading *sheet, const char **attributes) {
    long first = strtol(xml_attribute(attributes, "min"), NULL, 10);
    long last = strtol(xml_attribute(attributes, "max"), NULL, 10);
    for (int column = 0; column < GRID_COLUMNS; column++) {
        sheet->hidden_columns |= (uint64_t)(column + 1 >= first && column + 1 <= last) << column;
    }
}

static void open_element(void *context, const char *name, const char **attributes) {
    enum { LAST_ROW = 1 << 20 };
    sheet_reading *sheet = context;
    rich_text_open(&sheet->runs, name, attributes);
    sheet->has_formula |= strcmp(name, "f") == 0;
    if (strcmp(name, "col") == 0 && says_hidden(attributes)) {
        hide_columns(sheet, attributes);
    } else if (strcmp(name, "row") == 0) {
        long row = strtol(xml_attribute(attributes, "r"), NULL, 10);
        sheet->row = row > 0 && row <= LAST_ROW ? (int)row : sheet->row + 1;
        sheet->column = -1;
        sheet->is_hidden = says_hidden(attributes);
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

static void add_fault(sheet_reading *sheet, buffer *out, const char *shown, const char *reason) {
    workbook_sheet *made = &sheet->made;
    made->faults =
        alloc_grow(made->faults, &sheet->fault_capacity, made->fault_count + 1, sizeof(cell_fault));
    made->faults[made->fault_count++] = (cell_fault){sheet->row, sheet->column, reason};
    buffer_add(out, *shown ? shown : "###");
}

static void add_number(sheet_reading *sheet, buffer *out, const char *code, const char *text) {
    workbook_sheet *made = &sheet->made;
    shown_number shown =
        number_format_apply(code, strtod(text, NULL), sheet->parts->counts_from_1904);
    if (!shown.is_known) {
        add_fault(sheet, out, "",
                  TR_LATER("a cell in this row has a number format that cannot be shown; copy the "
                           "cells and paste them instead"));
        return;
    }
    buffer_add(out, shown.text.text);
    if (shown.is_date) {
        made->date_lines =
            alloc_grow(made->date_lines, &sheet->date_capacity, made->date_count + 1, sizeof(int));
        made->date_lines[made->date_count++] = sheet->row;
    }
}

static void add_cell(sheet_reading *sheet, buffer *out, const char *text) {
    const char *code = workbook_parts_format(sheet->parts, sheet->style);
    if (sheet->type == 'e') {
        add_fault(sheet, out, text, TR_LATER("a cell in this row shows an error; mend it"));
    } else if (!*text && sheet->has_formula && sheet->type != 't') {
        add_fault(sheet, out, "",
                  TR_LATER("a formula in this row has no result yet; open the workbook in a "
                           "spreadsheet and save it again"));
    } else if (*text && sheet->type == 'b') {
        buffer_add(out, *text == '0' ? "FALSE" : "TRUE");
    } else if (*text && sheet->type == 'n') {
        add_number(sheet, out, code, text);
    } else if (*text) {
        text = sheet->type == 's' ? text_table_at(&sheet->parts->strings, strtoul(text, NULL, 10))
                                  : text;
        sheet->status = text ? ZIP_GOOD : ZIP_DAMAGED;
        number_format_add_text(out, code, text ? text : "");
    }
}

static void close_cell(sheet_reading *sheet) {
    const char *text = rich_text_take(&sheet->runs);
    if (sheet->is_hidden ||
        (sheet->column < GRID_COLUMNS && (sheet->hidden_columns >> sheet->column & 1))) {
        return;
    }
    buffer shown = {0};
    add_cell(sheet, &shown, text);
    if (shown.length > sheet->room) {
        sheet->status = ZIP_TOO_LARGE;
    } else if (shown.length) {
        sheet->room -= shown.length;
        cell_grid_put(&sheet->made.cells, sheet->column, shown.bytes, shown.length);
    }
    buffer_free(&shown);
}

static void close_element(void *context, const char *name) {
    sheet_reading *sheet = context;
    cell_grid *cells = &sheet->made.cells;
    rich_text_close(&sheet->runs, name);
    if (!sheet->is_over && strcmp(name, "c") == 0 && sheet->column >= 0) {
        close_cell(sheet);
        sheet->is_over = sheet->status != ZIP_GOOD || cells->open.filled >= GRID_COLUMNS;
        if (sheet->is_over) {
            cell_grid_end_row(cells, sheet->row ? sheet->row : 1);
        }
    } else if (!sheet->is_over && strcmp(name, "row") == 0) {
        cell_grid_end_row(cells, sheet->row);
        sheet->is_over = cells->too_long;
    }
}

static void sheet_free(workbook_sheet *spent) {
    free(spent->name);
    cell_grid_free(&spent->cells);
    free(spent->faults);
    free(spent->date_lines);
}

static zip_status read_sheets(zipped_xml *zip, const workbook_parts *parts, workbook *book) {
    size_t room = QUESTION_FILE_MOST_BYTES;
    zip_status status = ZIP_GOOD;
    book->sheets = alloc_zeroed(parts->sheet_names.count, sizeof *book->sheets);
    for (size_t i = 0; i < parts->sheet_names.count && status == ZIP_GOOD; i++) {
        if (!parts->sheet_files[i]) {
            continue;
        }
        sheet_reading sheet = {.parts = parts, .room = room, .column = -1};
        sheet.made.name = alloc_text(text_table_at(&parts->sheet_names, i));
        utf8_make_printable(sheet.made.name);
        status = zipped_xml_read(
            zip, parts->sheet_files[i],
            (xml_listener){open_element, close_element, add_text, &sheet, &sheet.is_over});
        status = status == ZIP_GOOD ? sheet.status : status == ZIP_MISSING ? ZIP_DAMAGED : status;
        room = sheet.room;
        buffer_free(&sheet.runs.text);
        if (sheet.made.cells.count) {
            book->sheets[book->count++] = sheet.made;
        } else {
            sheet_free(&sheet.made);
        }
    }
    return status;
}

bool workbook_open(const char *path, const buffer *bytes, workbook *book, problem *why) {
    static const char *const reasons[] = {
        [ZIP_MISSING] = TR_LATER("this is not an .xlsx workbook; copy the questions and paste "
                                 "them, or save them as text, CSV or .xlsx"),
        [ZIP_DAMAGED] = TR_LATER("the workbook is damaged; save it again, or save it as CSV"),
        [ZIP_TOO_LARGE] = TR_LATER("unpacked, the workbook passes the limit of 16 MiB; save the "
                                   "sheet with the questions as CSV"),
    };
    *book = (workbook){0};
    workbook_parts parts = {0};
    zipped_xml *zip = zipped_xml_open(bytes, QUESTION_FILE_MOST_BYTES);
    zip_status status = zip ? workbook_parts_read(zip, &parts) : ZIP_DAMAGED;
    status = status == ZIP_GOOD ? read_sheets(zip, &parts, book) : status;
    zipped_xml_close(zip);
    workbook_parts_free(&parts);
    if (status != ZIP_GOOD) {
        workbook_free(book);
        return problem_set(why, path, 0, "%s", tr(reasons[status]));
    }
    return true;
}

void workbook_free(workbook *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        sheet_free(&spent->sheets[i]);
    }
    free(spent->sheets);
    *spent = (workbook){0};
}
