#include "list_source.h"

#include "alloc.h"
#include "disk.h"
#include "encoding.h"
#include "table_header.h"
#include "tasks.h"

#include <string.h>

// Documents that are text underneath, and would otherwise pass for a question to a line.
static bool is_other_document(const char *text) {
    static const char *const starts[] = {"{\\rtf", "<?xml", "<!doctype", "<html", "<quiz", "<table",
                                         "%pdf",   "{\"",   "[{",        "{\n",   "[\n",   "[\""};
    text += strspn(text, " \n");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (reading_begins_with(text, starts[i])) {
            return true;
        }
    }
    return false;
}

// Before any layout makes copies of it. There is room for markup round the longest question.
static bool check_lines(const char *path, const char *text, problem *why) {
    enum { MOST_LINE_BYTES = 1 << 20, MOST_LINES = 20 * QUESTION_LIST_MOST };
    for (int line = 1, filled = 0; *text; line++) {
        size_t length = *text == '\n' ? 0 : strcspn(text, "\n");
        if (length && ++filled > MOST_LINES) {
            return reading_refuse_too_many(&(list_reading){.path = path, .why = why}, 0);
        }
        if (length > MOST_LINE_BYTES) {
            return problem_set(why, path, line,
                               tr("this line is far past the limit of %d characters in a "
                                  "question or an answer; shorten it"),
                               QUESTION_LETTERS);
        }
        text += length + (text[length] == '\n');
    }
    return true;
}

// Text that was copied from Markdown brings its fences.
static void blank_fences(char *text) {
    for (char *line = text; *line; line += reading_after_line(line) - line) {
        if (reading_begins_with(line, "```")) {
            memset(line, ' ', strcspn(line, "\n"));
        }
    }
}

// Past what a terminal would have obeyed and not shown: a colour, a link or a character set.
static const char *after_terminal_code(const char *code) {
    const char *end = code + 2;
    switch (code[1]) {
    case '[':
        end += strspn(end, "0123456789;:?");
        return *end >= '@' && *end <= '~' ? end + 1 : code;
    case ']':
        end += strcspn(end, "\a\033\n");
        return *end == '\a' ? end + 1 : strncmp(end, "\033\\", 2) == 0 ? end + 2 : code;
    case '(': return *end == 'B' ? end + 1 : code;
    default: return code;
    }
}

static void drop_terminal_codes(buffer *text) {
    char *out = text->bytes;
    for (const char *in = out; *in;) {
        const char *after = *in == '\033' ? after_terminal_code(in) : in;
        if (after == in) {
            *out++ = *after++;
        }
        in = after;
    }
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
}

static void read_ready(list_source *source) {
    ready_questions *ready = &source->ready;
    list_reading reading = reading_begin(source->path, &ready->result, &ready->why);
    reading.log = &ready->log;
    char *copy = alloc_text(buffer_text(&source->decoded));
    reading_end(&reading, source->is_gift ? gift_read(&reading, copy) : json_read(&reading, copy));
    if (reading.is_over) {
        row_log_free(&ready->log);
    }
    free(copy);
}

static bool open_text(list_source *source, const buffer *bytes, problem *why) {
    const char *path = source->path;
    if (!encoding_decode_local(path, bytes, &source->decoded, why)) {
        return false;
    }
    char *text = source->decoded.bytes;
    source->code_page = encoding_of(bytes) == ENCODING_WINDOWS_1252 ? encoding_local_name() : NULL;
    drop_terminal_codes(&source->decoded);
    blank_fences(text);
    if (json_is_meant(text)) {
        read_ready(source);
        return true;
    }
    if (is_other_document(text)) {
        return problem_set(why, path, 0, "%s",
                           tr("this kind of document cannot be read; copy the questions and "
                              "paste them, or save them as text, CSV or .xlsx"));
    }
    export_header *header = &source->header;
    if (!check_lines(path, text, why) || !export_header_read(path, text, header, why)) {
        return false;
    }
    source->has_text = true;
    source->text = list_text_of(header->body ? header->body : text, header->first_line);
    source->is_gift = !header->body && gift_is_meant(text);
    if (source->is_gift) {
        read_ready(source);
    }
    return true;
}

bool question_file_load(const char *path, buffer *bytes, problem *why) {
    enum { WORKBOOK_MOST_BYTES = 128 << 20 };
    disk_read_start(path, bytes);
    size_t most = workbook_is_meant(bytes) ? WORKBOOK_MOST_BYTES : QUESTION_FILE_MOST_BYTES;
    buffer_free(bytes);
    return disk_read(path, most, bytes, why);
}

list_source *list_source_open(const char *path, const buffer *bytes, problem *why) {
    if (bytes->length > QUESTION_FILE_MOST_BYTES && !workbook_is_meant(bytes)) {
        problem_set(why, path, 0, "%s",
                    tr("the questions pass the limit of 16 MiB; split the list"));
        return NULL;
    }
    list_source *source = alloc_zeroed(1, sizeof *source);
    source->path = path && *path ? alloc_text(path) : NULL;
    bool opened = workbook_is_meant(bytes)
                      ? workbook_open(path, bytes, &source->book, why) &&
                            (source->book.count ||
                             problem_set(why, path, 0, "%s",
                                         tr("there are no questions here; write one to a line")))
                      : open_text(source, bytes, why);
    if (!opened) {
        list_source_close(source);
    }
    return opened ? source : NULL;
}

list_source *list_source_of(const question_list *questions) {
    list_source *source = alloc_zeroed(1, sizeof *source);
    source->ready.result.questions = question_list_share(questions);
    for (size_t i = 0; i < question_list_count(questions); i++) {
        row_log_add(&source->ready.log, (int)i + 1, NULL, NULL);
    }
    return source;
}

void list_source_close(list_source *spent) {
    free(spent->path);
    buffer_free(&spent->decoded);
    list_text_free(&spent->text);
    workbook_free(&spent->book);
    list_result_free(&spent->ready.result);
    row_log_free(&spent->ready.log);
    free(spent);
}

bool list_source_is_ready(const list_source *source, list_layout layout) {
    return layout == LAYOUT_GIFT || (layout == LAYOUT_GIVEN && !source->book.count);
}

static void put(cell_grid *grid, int column, const char *text) {
    cell_grid_put(grid, column, text, strlen(text));
}

static int most_answers(const ready_questions *ready) {
    int most = 0;
    for (size_t i = 0; i < question_list_count(ready->result.questions); i++) {
        int count = question_list_at(ready->result.questions, i)->answer_count;
        most = count > most ? count : most;
    }
    return most;
}

// A row for each entry of the log.
static cell_grid cells_of_ready(const ready_questions *ready) {
    cell_grid grid = {0};
    int answers = most_answers(ready);
    for (size_t i = 0, next = 0; i < ready->log.count; i++) {
        const logged_row *row = &ready->log.rows[i];
        const question *each = row->fault || !ready->result.questions
                                   ? NULL
                                   : question_list_at(ready->result.questions, next++);
        const char *text = each ? each->text : row->text ? row->text : "";
        put(&grid, 0, !reading_is_blank(text) ? text : each && each->picture ? each->picture : "…");
        for (int j = 0; each && j < each->answer_count; j++) {
            put(&grid, 1 + j, each->answers[j]);
        }
        for (int j = 0; each && j < each->wrong_count; j++) {
            put(&grid, 1 + answers + j, each->wrong[j]);
        }
        cell_grid_end_row(&grid, row->line);
    }
    return grid;
}

static cell_grid cells_of_sheet(const workbook_sheet *sheet) {
    cell_grid grid = {0};
    const cell_grid *cells = &sheet->cells;
    for (size_t i = 0, fault = 0; i < cells->count; i++) {
        const cell_row *row = &cells->rows[i];
        for (int column = 0; column < row->count; column++) {
            put(&grid, column, cell_grid_at(cells, row, column));
        }
        for (; fault < sheet->fault_count && sheet->faults[fault].line <= row->line; fault++) {
            int column = sheet->faults[fault].column;
            if (sheet->faults[fault].line == row->line && column >= 0 && column < GRID_COLUMNS) {
                grid.open.fault = sheet->faults[fault].reason;
                grid.open.faulty_cells |= UINT64_C(1) << column;
            }
        }
        cell_grid_end_row(&grid, row->line);
    }
    grid.too_long = cells->too_long;
    grid.too_wide = cells->too_wide;
    return grid;
}

static const char LAYOUT_MARKS[LAYOUT_COUNT] = {
    [LAYOUT_TABS] = '\t', [LAYOUT_COMMAS] = ',', [LAYOUT_SEMICOLONS] = ';',
    [LAYOUT_BARS] = '|',  [LAYOUT_COLONS] = ':', [LAYOUT_SPACES] = ' '};

static list_layout declared_layout(const export_header *header) {
    const char *found = memchr(LAYOUT_MARKS, header->mark, LAYOUT_COUNT);
    return found ? (list_layout)(found - LAYOUT_MARKS) : LAYOUT_SIGNS;
}

static laid_out lay_out_export(const export_header *header, list_layout layout) {
    bool is_declared = header->mark && declared_layout(header) == layout;
    char mark = (char)(is_declared ? header->mark : LAYOUT_MARKS[layout]);
    laid_out made = {header->is_anki
                         ? anki_cells(header, mark)
                         : cell_grid_split(header->body, header->first_line, mark, '\0'),
                     .fits_every_row = true};
    size_t parted = 0;
    for (size_t i = 0; i < made.grid.count; i++) {
        parted += made.grid.rows[i].count > 1;
    }
    bool fits = !header->mark && mark && layout <= LAYOUT_BARS && 2 * parted > made.grid.count;
    made.fit = is_declared || fits ? FIT_SURE : FIT_NONE;
    return made;
}

laid_out list_source_lay_out(const list_source *source, int sheet, list_layout layout) {
    task_pause();
    if (list_source_is_ready(source, layout)) {
        return (laid_out){cells_of_ready(&source->ready), .fit = FIT_SURE};
    }
    if (layout == LAYOUT_GIVEN) {
        return (laid_out){cells_of_sheet(&source->book.sheets[sheet]), .fit = FIT_SURE};
    }
    if (source->header.body) {
        return lay_out_export(&source->header, layout);
    }
    return layout == LAYOUT_QUIZ ? layout_as_quiz(&source->text)
           : layout >= LAYOUT_TABS && layout <= LAYOUT_BRACKETS
               ? layout_by_marks(&source->text, layout)
               : layout_by_lines(&source->text, layout);
}

proposal list_source_propose_for(const list_source *source, const laid_out *cells, int sheet,
                                 list_layout layout) {
    table_reading reading = {.sheet = sheet, .layout = layout};
    proposal made = {.is_sure = true};
    int columns = table_columns(&cells->grid);
    if (list_source_is_ready(source, layout)) {
        for (int i = 0, answers = most_answers(&source->ready); i < columns; i++) {
            reading.roles[i] = !i ? COLUMN_QUESTION : i <= answers ? COLUMN_ANSWER : COLUMN_WRONG;
        }
    } else if (source->header.is_anki) {
        for (int i = 0, used = 0; i < GRID_COLUMNS && used < 2; i++) {
            reading.roles[i] = source->header.is_aside[i] ? COLUMN_UNUSED
                               : used++                   ? COLUMN_ANSWER
                                                          : COLUMN_QUESTION;
        }
    } else if (layout == LAYOUT_QUIZ) {
        reading.roles[QUIZ_QUESTION] = COLUMN_QUESTION;
        reading.roles[QUIZ_KEY] = columns > QUIZ_CHOICES ? COLUMN_KEY : COLUMN_ANSWER;
        reading.roles[QUIZ_EXPLANATION] = COLUMN_EXPLANATION;
        for (int i = QUIZ_CHOICES; i < columns; i++) {
            reading.roles[i] = COLUMN_CHOICE;
        }
        reading.key = cells->has_numbered_choices ? KEYED_BY_NUMBER : KEYED_BY_LETTER;
    } else {
        return table_propose(&cells->grid, reading);
    }
    table_propose_keys(&cells->grid, &reading, &made);
    return made;
}

// Each gives its likeliest reading before any gives its second.
static proposal gather(const proposal *const *some, int count) {
    proposal all = {.is_sure = true};
    for (int rank = 0; rank < IMPORT_CANDIDATES; rank++) {
        for (int i = 0; i < count && all.count < IMPORT_CANDIDATES; i++) {
            all.is_sure &= some[i]->is_sure;
            if (rank < some[i]->count) {
                all.readings[all.count++] = some[i]->readings[rank];
            }
        }
    }
    return all;
}

// Sheets with headings come first, since the others are often a cover or instructions.
static proposal propose_sheets(const list_source *source) {
    proposal kept[IMPORT_CANDIDATES];
    const proposal *order[IMPORT_CANDIDATES];
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < source->book.count && count < IMPORT_CANDIDATES; i++) {
            laid_out cells = list_source_lay_out(source, (int)i, LAYOUT_GIVEN);
            kept[count] = list_source_propose_for(source, &cells, (int)i, LAYOUT_GIVEN);
            order[count] = &kept[count];
            count += kept[count].is_headed != pass;
            cell_grid_free(&cells.grid);
        }
    }
    return gather(order, count);
}

typedef struct layout_survey {
    proposal proposed[LAYOUT_COUNT];
    layout_fit fits[LAYOUT_COUNT];
    bool fits_every_row[LAYOUT_COUNT];
    int headed; // the layout under which the top rows name the most columns, or -1
} layout_survey;

static void survey_layouts(list_source *source, layout_survey *survey) {
    int most_named = 0;
    survey->headed = -1;
    for (list_layout layout = 0; layout < LAYOUT_GIFT + (unsigned)source->is_gift; layout++) {
        laid_out cells = list_source_lay_out(source, 0, layout);
        bool has_columns = table_columns(&cells.grid) > 1;
        source->offers[layout] = has_columns || layout == LAYOUT_LINES || layout == LAYOUT_GIFT;
        table_header header;
        bool may_be_headed =
            !source->header.body && layout < LAYOUT_BLOCKS && source->offers[layout];
        int named = may_be_headed && table_header_find(&cells.grid, &header) &&
                            (layout <= LAYOUT_BARS || !header.row)
                        ? GRID_COLUMNS - header.counts[COLUMN_UNUSED]
                        : 0;
        // "Question" over lines with commas in them, and "Q: 5" over "A: 6", name no columns.
        if (named > most_named &&
            (layout == LAYOUT_LINES || cells.grid.rows[header.row].filled > 1) &&
            (layout <= LAYOUT_BARS ||
             (named > 1 && heading_is_known(cell_grid_at(&cells.grid, cells.grid.rows, 1))))) {
            most_named = named;
            survey->headed = (int)layout;
        }
        survey->fits[layout] =
            source->offers[layout] || layout == LAYOUT_QUIZ ? cells.fit : FIT_NONE;
        survey->fits_every_row[layout] = cells.fits_every_row;
        if (cells.fit || survey->headed == (int)layout || layout == LAYOUT_LINES) {
            survey->proposed[layout] = list_source_propose_for(source, &cells, 0, layout);
        }
        cell_grid_free(&cells.grid);
    }
}

// Whether a layout still has a claim beside one that surely fits.
static bool is_rival(const layout_survey *survey, list_layout layout, list_layout sure) {
    layout_fit fit = survey->fits[layout];
    if (sure >= LAYOUT_QUIZ) {
        return layout >= LAYOUT_TABS && layout <= LAYOUT_BARS && fit == FIT_SURE &&
               survey->fits_every_row[layout];
    }
    return sure != LAYOUT_TABS && layout >= LAYOUT_TABS && layout <= LAYOUT_SIGNS &&
           (fit == FIT_SURE
                ? survey->fits_every_row[layout] || !survey->fits_every_row[sure]
                : fit == FIT_MAYBE && survey->fits_every_row[layout] && layout != LAYOUT_COMMAS);
}

static proposal propose_layouts(const layout_survey *survey) {
    static const list_layout likeliest[] = {
        LAYOUT_GIFT,   LAYOUT_QUIZ,     LAYOUT_TABS,   LAYOUT_SEMICOLONS, LAYOUT_BARS,
        LAYOUT_DASHES, LAYOUT_BRACKETS, LAYOUT_EQUALS, LAYOUT_COMMAS,     LAYOUT_COLONS,
        LAYOUT_SIGNS,  LAYOUT_PAIRS,    LAYOUT_BLOCKS, LAYOUT_SPACES};
    const proposal *order[LAYOUT_COUNT];
    int count = 0, sure = -1;
    for (int needs_all = 0; needs_all < 2; needs_all++) {
        for (size_t i = 0; i < COUNT_OF(likeliest) && sure < 0; i++) {
            list_layout layout = likeliest[i];
            bool leads = needs_all || survey->fits_every_row[layout] || i < 3;
            sure = survey->fits[layout] == FIT_SURE && leads ? (int)layout : -1;
        }
    }
    if (sure >= 0) {
        order[count++] = &survey->proposed[sure];
    }
    for (layout_fit fit = FIT_SURE; fit > FIT_NONE; fit--) {
        for (size_t i = 0; i < COUNT_OF(likeliest); i++) {
            list_layout layout = likeliest[i];
            if (survey->fits[layout] == fit && (int)layout != sure &&
                (sure < 0 ? count < IMPORT_CANDIDATES - 2
                          : is_rival(survey, layout, (list_layout)sure))) {
                order[count++] = &survey->proposed[layout];
            }
        }
    }
    if (sure < 0) {
        order[count++] = &survey->proposed[LAYOUT_LINES];
    }
    proposal all = gather(order, count);
    all.is_sure &= sure >= 0 || (survey->fits[LAYOUT_LINES] != FIT_MAYBE &&
                                 survey->fits[LAYOUT_QUIZ] != FIT_MAYBE);
    return all;
}

proposal list_source_propose(list_source *source) {
    if (source->book.count) {
        return propose_sheets(source);
    }
    if (!source->has_text) {
        laid_out cells = list_source_lay_out(source, 0, LAYOUT_GIVEN);
        proposal made = list_source_propose_for(source, &cells, 0, LAYOUT_GIVEN);
        cell_grid_free(&cells.grid);
        return made;
    }
    layout_survey *survey = alloc_zeroed(1, sizeof *survey);
    survey_layouts(source, survey);
    bool is_overruled = survey->headed == LAYOUT_LINES && survey->fits[LAYOUT_QUIZ];
    proposal made = survey->headed >= 0 && !is_overruled ? survey->proposed[survey->headed]
                                                         : propose_layouts(survey);
    free(survey);
    return made;
}
