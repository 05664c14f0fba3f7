#include "list_import.h"

#include "alloc.h"
#include "list_source.h"
#include "list_wording.h"
#include "tasks.h"

#include <string.h>

static bool read_ready(list_reading *out, const ready_questions *ready, size_t count,
                       row_outcome *rows) {
    for (size_t i = 0, next = 0; i < count; i++) {
        const char *fault = ready->log.rows[i].fault;
        const question *each = fault || !ready->result.questions
                                   ? NULL
                                   : question_list_at(ready->result.questions, next++);
        if (rows[i].state == ROW_DROPPED) {
            continue;
        }
        rows[i] = (row_outcome){each    ? ROW_QUESTION
                                : fault ? ROW_FAULTY
                                        : ROW_EMPTY,
                                question_list_count(out->result->questions),
                                fault ? alloc_text(fault) : NULL};
        if (each) {
            question_list_add(out->result->questions, each);
        }
    }
    for (size_t i = 0; i < ready->result.notes.count; i++) {
        const problem *note = &ready->result.notes.items[i];
        reading_note(out, note->line, "%s", note->reason);
    }
    if (!ready->result.questions) {
        *out->why = ready->why;
    }
    return ready->result.questions;
}

static void note_the_source(list_reading *out, const list_source *source, int sheet) {
    if (source->code_page) {
        reading_note(out, 0,
                     tr("this file is not UTF-8, so it was read as %s; if letters look wrong, save "
                        "it as UTF-8"),
                     source->code_page);
    }
    line_tally dates = {0};
    for (size_t i = 0; source->book.count && i < source->book.sheets[sheet].date_count; i++) {
        line_tally_add(&dates, source->book.sheets[sheet].date_lines[i]);
    }
    if (dates.count) {
        reading_note(out, 0,
                     tr_plural("%d cell holds a date, which a spreadsheet also makes of a fraction "
                               "such as 1/2: row %s",
                               "%d cells hold dates, which a spreadsheet also makes of fractions "
                               "such as 1/2: rows %s",
                               dates.count),
                     dates.count, line_tally_text(&dates).text);
    }
}

static void forget_faults(list_import *import) {
    for (size_t i = 0; import->rows && i < import->grid.count; i++) {
        free(import->rows[i].fault);
        bool is_dropped = import->rows[i].state == ROW_DROPPED;
        import->rows[i] = (row_outcome){.state = is_dropped ? ROW_DROPPED : ROW_EMPTY};
    }
}

// Reads the grid that there is. Returns how many rows are faulty.
static size_t renew(list_import *import) {
    const list_source *source = import->source;
    forget_faults(import);
    list_result_free(&import->result);
    list_reading out = reading_begin(source->path, &import->result, &import->why);
    bool good = import->has_fixed_columns
                    ? read_ready(&out, &source->ready, import->grid.count, import->rows)
                    : table_read(&out, &import->grid, &import->reading, import->rows);
    line_tally faulty = {0};
    const char *first_fault = NULL;
    for (size_t i = 0; i < import->grid.count; i++) {
        if (import->rows[i].state == ROW_FAULTY) {
            line_tally_add(&faulty, import->grid.rows[i].line);
            first_fault = first_fault ? first_fault : import->rows[i].fault;
        }
    }
    if (first_fault && !out.is_over && !question_list_count(import->result.questions)) {
        good = reading_refuse(&out, faulty.lines[0], "%s", first_fault);
    } else if (first_fault) {
        reading_note(&out, 0,
                     tr_plural("%d row was left out for a fault: line %s",
                               "%d rows were left out for faults: lines %s", faulty.count),
                     faulty.count, line_tally_text(&faulty).text);
    }
    note_the_source(&out, source, import->reading.sheet);
    reading_end(&out, good);
    return (size_t)faulty.count;
}

static void take_grid(list_import *import, cell_grid grid, list_layout layout) {
    forget_faults(import);
    free(import->rows);
    cell_grid_free(&import->grid);
    import->grid = grid;
    import->columns = table_columns(&grid);
    import->rows = alloc_zeroed(grid.count + 1, sizeof *import->rows);
    import->has_fixed_columns = list_source_is_ready(import->source, layout);
}

static size_t take_reading(list_import *import, const table_reading *reading) {
    if (!import->rows || reading->sheet != import->reading.sheet ||
        reading->layout != import->reading.layout) {
        take_grid(import, list_source_lay_out(import->source, reading->sheet, reading->layout).grid,
                  reading->layout);
    }
    import->reading = *reading;
    return renew(import);
}

static void forget_candidates(list_import *import) {
    while (import->candidate_count) {
        question_list_release(import->candidates[--import->candidate_count].questions);
    }
    import->is_asking = false;
}

static bool is_new(const list_import *import, const question_list *questions) {
    for (int i = 0; i < import->candidate_count; i++) {
        if (question_list_hash(import->candidates[i].questions) == question_list_hash(questions)) {
            return false;
        }
    }
    return true;
}

// Tries each reading, and asks unless they all give one list, of which there is no doubt.
static void weigh(list_import *import, const proposal *proposed) {
    forget_candidates(import);
    bool is_sure = proposed->is_sure;
    for (int i = 0; i < proposed->count; i++) {
        task_pause();
        size_t faults = take_reading(import, &proposed->readings[i]);
        const question_list *found = import->result.questions;
        // When the likeliest gives nothing, its fault is what the person has to hear of.
        if (!found && !i && import->reading.layout >= LAYOUT_QUIZ && !import->source->book.count) {
            return;
        }
        is_sure &= found || i;
        if (found && is_new(import, found)) {
            // With nothing at its top to say what it is, a table of faults is some other thing.
            is_sure &= faults <= question_list_count(found) || import->reading.heading_rows ||
                       import->source->header.body || import->reading.layout >= LAYOUT_QUIZ;
            import->candidates[import->candidate_count++] =
                (list_candidate){import->reading, .questions = question_list_share(found)};
        }
    }
    const table_reading *first =
        import->candidate_count ? &import->candidates[0].reading : &proposed->readings[0];
    if (proposed->count > 1) {
        take_reading(import, first);
    }
    if (import->candidate_count == 1 && is_sure) {
        forget_candidates(import);
    }
    import->is_asking = import->candidate_count;
    if (import->is_asking) {
        list_candidates_describe(import, import->source->path);
    }
}

static list_import *import_of(list_source *source) {
    list_import *import = alloc_zeroed(1, sizeof *import);
    import->source = source;
    import->sheet_count = source->book.count ? (int)source->book.count : 1;
    proposal proposed = list_source_propose(source);
    weigh(import, &proposed);
    return import;
}

list_import *list_import_open(const char *path, const buffer *bytes, problem *why) {
    list_source *source = list_source_open(path, bytes, why);
    return source ? import_of(source) : NULL;
}

list_import *list_import_of(const question_list *questions) {
    return import_of(list_source_of(questions));
}

void list_import_close(list_import *spent) {
    if (spent) {
        forget_candidates(spent);
        forget_faults(spent);
        free(spent->rows);
        cell_grid_free(&spent->grid);
        list_result_free(&spent->result);
        list_source_close(spent->source);
        free(spent);
    }
}

void list_import_choose(list_import *import, int candidate) {
    if (candidate >= 0 && candidate < import->candidate_count) {
        table_reading chosen = import->candidates[candidate].reading;
        forget_candidates(import);
        take_reading(import, &chosen);
    }
}

static void propose_afresh(list_import *import, int sheet, list_layout layout) {
    laid_out cells = list_source_lay_out(import->source, sheet, layout);
    proposal proposed = list_source_propose_for(import->source, &cells, sheet, layout);
    take_grid(import, cells.grid, layout);
    import->reading = proposed.readings[0];
    weigh(import, &proposed);
}

void list_import_set_sheet(list_import *import, int sheet) {
    if (sheet >= 0 && (size_t)sheet < import->source->book.count) {
        propose_afresh(import, sheet, LAYOUT_GIVEN);
    }
}

void list_import_set_layout(list_import *import, list_layout layout) {
    if (import->source->has_text && layout < LAYOUT_GIFT + (unsigned)import->source->is_gift) {
        propose_afresh(import, 0, layout);
    }
}

static void correct(list_import *import, const table_reading *reading, bool reopens_key) {
    if (import->has_fixed_columns) {
        return;
    }
    proposal proposed = {.readings = {*reading}, .count = !reopens_key, .is_sure = true};
    if (reopens_key) {
        table_propose_keys(&import->grid, reading, &proposed);
    }
    weigh(import, &proposed);
    if (import->candidate_count == 1) {
        list_import_choose(import, 0);
    }
}

void list_import_set_heading_rows(list_import *import, int count) {
    table_reading reading = import->reading;
    reading.heading_rows = count < 0                            ? 0
                           : (size_t)count > import->grid.count ? (int)import->grid.count
                                                                : count;
    correct(import, &reading, import->is_asking);
}

static int count_of(const table_reading *reading, column_role role) {
    int count = 0;
    for (int i = 0; i < GRID_COLUMNS; i++) {
        count += reading->roles[i] == role;
    }
    return count;
}

void list_import_set_role(list_import *import, int column, column_role role) {
    if (column < 0 || column >= GRID_COLUMNS || role >= COLUMN_ROLES) {
        return;
    }
    table_reading reading = import->reading;
    column_role was = reading.roles[column];
    bool has_wrong = count_of(&reading, COLUMN_WRONG);
    bool is_single = role != COLUMN_UNUSED && role != COLUMN_WRONG && role != COLUMN_CHOICE &&
                     (role != COLUMN_ANSWER || count_of(&reading, role) == 1);
    for (int i = 0; i < GRID_COLUMNS; i++) {
        column_role *each = &reading.roles[i];
        if (*each == role && is_single) {
            bool trades = (role == COLUMN_ANSWER && was == COLUMN_WRONG && has_wrong) ||
                          (role + was == COLUMN_QUESTION + COLUMN_ANSWER && was);
            *each = trades ? was : COLUMN_UNUSED;
        } else if (role == COLUMN_KEY && (*each == COLUMN_ANSWER || *each == COLUMN_WRONG)) {
            *each = COLUMN_CHOICE;
        } else if (*each == COLUMN_ANSWER && (role == COLUMN_CHOICES || role == COLUMN_CHOICE) &&
                   i != column && count_of(&reading, COLUMN_KEY) == 0 && !has_wrong) {
            *each = COLUMN_KEY;
        }
    }
    reading.roles[column] = role;
    bool moves_choices = (role >= COLUMN_CHOICE && role <= COLUMN_KEY) ||
                         (was >= COLUMN_CHOICE && was <= COLUMN_KEY);
    correct(import, &reading, import->is_asking || moves_choices);
}

void list_import_set_key(list_import *import, key_kind key) {
    table_reading reading = import->reading;
    reading.key = key < KEYED_KINDS ? key : reading.key;
    correct(import, &reading, false);
}

void list_import_swap(list_import *import) {
    table_reading reading = import->reading;
    int asked = table_column_of(&reading, COLUMN_QUESTION);
    int answer = table_column_of(&reading, COLUMN_ANSWER);
    if (asked >= 0 && answer >= 0) {
        reading.roles[asked] = COLUMN_ANSWER;
        reading.roles[answer] = COLUMN_QUESTION;
        correct(import, &reading, false);
    }
}

// It says nothing of how the other rows are meant, so what was being asked still is.
void list_import_drop_row(list_import *import, size_t row, bool is_dropped) {
    if (row < import->grid.count) {
        problem asked = import->why;
        import->rows[row].state = is_dropped ? ROW_DROPPED : ROW_EMPTY;
        renew(import);
        import->why = import->is_asking ? asked : import->why;
    }
}

bool list_import_offers(const list_import *import, list_layout layout) {
    return layout < LAYOUT_COUNT &&
           (import->source->offers[layout] || layout == import->reading.layout);
}

const char *list_import_sheet_name(const list_import *import, int sheet) {
    const workbook *book = &import->source->book;
    return sheet >= 0 && (size_t)sheet < book->count ? book->sheets[sheet].name : "";
}

bool list_import_finish(list_import *spent, list_result *result, problem *why) {
    if (!spent) {
        return false;
    }
    bool good = !spent->is_asking && spent->result.questions;
    if (good) {
        *result = spent->result;
        spent->result = (list_result){0};
    } else {
        *why = spent->why;
    }
    for (size_t i = 0; i < spent->grid.count && good; i++) {
        if (spent->rows[i].state == ROW_FAULTY) {
            note_list_add(&result->notes, spent->source->path, spent->grid.rows[i].line, "%s",
                          spent->rows[i].fault);
        }
    }
    list_import_close(spent);
    return good;
}

bool question_file_parse(const char *path, const buffer *bytes, list_result *result, problem *why) {
    return list_import_finish(list_import_open(path, bytes, why), result, why);
}
