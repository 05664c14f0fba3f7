// What one reading makes of each row.
#include "question_grid.h"

#include "alloc.h"
#include "disk.h"
#include "formula_text.h"
#include "list_marks.h"
#include "table_header.h"
#include "value.h"

#include <string.h>

int table_columns(const cell_grid *grid) {
    int columns = 0;
    for (size_t i = 0; i < grid->count; i++) {
        for (int column = columns; column < grid->rows[i].count; column++) {
            columns = *cell_grid_at(grid, &grid->rows[i], column) ? column + 1 : columns;
        }
    }
    return columns;
}

int table_column_of(const table_reading *reading, column_role role) {
    for (int i = 0; i < GRID_COLUMNS; i++) {
        if (reading->roles[i] == role) {
            return i;
        }
    }
    return -1;
}

const char *table_heading(const cell_grid *grid, const table_reading *reading, int column) {
    return reading->heading_rows && (size_t)reading->heading_rows <= grid->count
               ? cell_grid_at(grid, &grid->rows[reading->heading_rows - 1], column)
               : "";
}

row_choices row_choices_begin(const cell_grid *grid, const table_reading *reading) {
    row_choices made = {0};
    int count = 0;
    for (int i = 0; i < GRID_COLUMNS; i++) {
        made.columns[i] = -1;
        if (reading->roles[i] == COLUMN_CHOICE) {
            made.columns[count++] = i;
        }
    }
    // The columns may have been moved about. Where their letters have gaps, their order counts.
    row_choices sorted = made;
    for (int i = 0; i < count; i++) {
        uint32_t label = heading_label(table_heading(grid, reading, made.columns[i]));
        int place = label_has_place(label, i) ? i : label_place(label);
        if (place < 0 || place >= count || sorted.key.labels[place]) {
            return made;
        }
        sorted.columns[place] = made.columns[i];
        sorted.key.labels[place] = label;
    }
    return sorted;
}

static void part_choices(row_choices *choices, const char *cell) {
    static const char *const marks[] = {"\n", "|", ";", " / ", ", ", ",", "/"};
    const char *mark = "\n";
    for (size_t i = COUNT_OF(marks); i-- > 0;) {
        mark = strstr(cell, marks[i]) ? marks[i] : mark;
    }
    choices->parted.length = 0;
    buffer_add(&choices->parted, cell);
    answer_key *key = &choices->key;
    int first = key->count;
    bool is_lettered = true;
    for (char *at = choices->parted.bytes; at && key->count < GRID_COLUMNS;) {
        char *end = strstr(at, mark);
        if (end) {
            *end = '\0';
        }
        const char *text = text_after_blanks(at);
        is_lettered &= label_has_place(mark_label(text).value, key->count - first);
        key->choices[key->count++] = text;
        at = end ? end + strlen(mark) : NULL;
    }
    for (int i = first; i < key->count && is_lettered; i++) {
        key->choices[i] = mark_label(key->choices[i]).rest;
    }
}

void row_choices_read(row_choices *choices, const cell_grid *grid, const table_reading *reading,
                      const cell_row *row) {
    answer_key *key = &choices->key;
    key->cell = cell_grid_at(grid, row, table_column_of(reading, COLUMN_KEY));
    for (key->count = 0; key->count < GRID_COLUMNS && choices->columns[key->count] >= 0;) {
        key->choices[key->count] = cell_grid_at(grid, row, choices->columns[key->count]);
        key->count++;
    }
    const char *several = cell_grid_at(grid, row, table_column_of(reading, COLUMN_CHOICES));
    if (*several) {
        part_choices(choices, several);
    }
}

void row_choices_end(row_choices *spent) {
    buffer_free(&spent->parted);
}

typedef struct table_reader {
    list_reading *out;
    const cell_grid *grid;
    const table_reading *reading;
    row_choices choices;
    int width;        // a cell beyond it shows that a separator was meant as text
    bool has_answers; // in some column
    line_tally unanswered;
} table_reader;

// The number of cells in the headings, or else in most rows.
static int usual_width(const cell_grid *grid, const table_reading *reading) {
    size_t counts[GRID_COLUMNS + 1] = {0};
    int usual = 0;
    for (size_t i = (size_t)reading->heading_rows; i < grid->count; i++) {
        counts[grid->rows[i].count]++;
    }
    for (int width = 1; width <= GRID_COLUMNS; width++) {
        usual = counts[width] > counts[usual] ? width : usual;
    }
    if (*table_heading(grid, reading, 1)) {
        usual = grid->rows[reading->heading_rows - 1].count;
    }
    for (int i = usual; i < GRID_COLUMNS; i++) {
        usual = reading->roles[i] ? i + 1 : usual;
    }
    return reading->layout == LAYOUT_GIVEN || grid->has_asides ? GRID_COLUMNS : usual;
}

// A cell that names a picture beside the list stands for that picture.
static bool is_picture(const table_reader *table, const char *cell) {
    return table->out->path && text_names_picture(cell) &&
           disk_kind_of(path_join(path_folder(table->out->path).text, cell).text) == DISK_FILE;
}

static void add_choice(const table_reader *table, question_draft *draft, const char *cell,
                       bool is_right) {
    const char *last_line = strrchr(cell, '\n') ? strrchr(cell, '\n') + 1 : cell;
    const char *picture = is_picture(table, last_line) ? last_line : cell + strlen(cell);
    buffer words = {0};
    buffer_add_bytes(&words, cell, (size_t)(picture - cell));
    draft_add_pictured_choice(draft, buffer_text(&words), picture, is_right);
    buffer_free(&words);
}

// Quizizz has a column for it, and Blooket puts a word in a column with no heading.
static answer_manner manner_of(const table_reader *table, const cell_row *row) {
    static const char *const typed[] = {"typed",        "typing",     "fill in the blank",
                                        "short answer", "text input", NULL};
    for (int i = 0; i < row->count; i++) {
        const char *cell = cell_grid_at(table->grid, row, i);
        column_role role = table->reading->roles[i];
        bool says = role == COLUMN_KIND || (!role && table->reading->heading_rows &&
                                            !*table_heading(table->grid, table->reading, i));
        if (!says || !*cell) {
            continue;
        }
        phrase first = phrase_of("%.*s", (int)strcspn(cell, ","), cell);
        if (value_find(first.text, typed) >= 0) {
            return ANSWER_TYPED;
        }
        if (value_same_name(first.text, "spelled") || value_same_name(first.text, "spelling")) {
            return ANSWER_SPELLED;
        }
    }
    return ANSWER_PLAIN;
}

static bool take_choices(table_reader *table, const cell_row *row, question_draft *draft) {
    static const key_kind others[] = {KEYED_BY_TEXT, KEYED_BY_LETTER, KEYED_BY_NUMBER};
    row_choices_read(&table->choices, table->grid, table->reading, row);
    const answer_key *key = &table->choices.key;
    key_kind kind = table->reading->key;
    uint64_t right = answer_key_read(key, kind);
    // "Paris" among letters can mean only one thing. "7" among places may be a slip.
    for (size_t i = 0; i < COUNT_OF(others) && !right; i++) {
        bool may_be_slip = *key->cell && !*value_after_digits(key->cell) &&
                           table->reading->layout != LAYOUT_QUIZ &&
                           (kind != KEYED_BY_LETTER || others[i] == KEYED_BY_NUMBER);
        right = may_be_slip ? 0 : answer_key_read(key, others[i]);
    }
    int before = draft->count;
    bool all_are_right = draft->manner != ANSWER_PLAIN && !*key->cell;
    for (int i = 0; i < key->count; i++) {
        add_choice(table, draft, key->choices[i], all_are_right || right >> i & 1);
    }
    if (draft->count == before) {
        add_choice(table, draft, key->cell, true); // a row without choices, among rows with
        return true;
    }
    return right || !*key->cell ||
           reading_refuse(table->out, row->line,
                          tr("the right answer, \"%s\", is none of the choices; give its number or "
                             "its letter"),
                          value_excerpt(key->cell).text);
}

static bool take_cell(table_reader *table, const cell_row *row, int column, question_draft *draft) {
    const char *cell = cell_grid_at(table->grid, row, column);
    column_role role = table->reading->roles[column];
    if (!*cell) {
        return true;
    }
    if (role && column < 64 && row->faulty_cells >> column & 1) {
        return reading_refuse(table->out, row->line, "%s", tr(row->fault));
    }
    if (role == COLUMN_QUESTION) {
        buffer_add(is_picture(table, cell) ? &draft->picture : &draft->text, cell);
    } else if (role == COLUMN_ANSWER || role == COLUMN_WRONG || role == COLUMN_SPELLING) {
        add_choice(table, draft, cell, role != COLUMN_WRONG);
        draft->manner = role == COLUMN_SPELLING ? ANSWER_SPELLED : draft->manner;
    } else if (role == COLUMN_KIND) {
        draft->keeps_order = mark_at_end(cell, "in order|In order|");
    } else if (role == COLUMN_EXPLANATION) {
        buffer_add(&draft->explanation, cell);
    } else if (role == COLUMN_PICTURE && strstr(cell, "://")) {
        line_tally_add(&table->out->without_picture, row->line);
    } else if (role == COLUMN_PICTURE && !draft->picture.length) {
        buffer_add(&draft->picture, cell);
    } else if (column >= table->width && draft->manner == ANSWER_PLAIN) {
        return reading_refuse(table->out, row->line,
                              tr("\"%s\" is one cell too many; put quotes round a cell that has "
                                 "the separator in it"),
                              value_excerpt(cell).text);
    }
    return true;
}

static bool fill_draft(table_reader *table, const cell_row *row, question_draft *draft) {
    if (row->fault && !row->faulty_cells) {
        return reading_refuse(table->out, row->line, "%s", tr(row->fault));
    }
    draft->manner = manner_of(table, row);
    for (int i = 0; i < row->count; i++) {
        if (!take_cell(table, row, i, draft)) {
            return false;
        }
    }
    if (!take_choices(table, row, draft)) {
        return false;
    }
    // Among cards, a lone word is a heading or has lost its answer.
    const char *text = buffer_text(&draft->text);
    bool is_lone = table->has_answers && !draft->count && *text && !text_ends_sentence(text) &&
                   table->reading->layout != LAYOUT_QUIZ &&
                   (row->count == 1 || !table->reading->heading_rows);
    return !is_lone || reading_refuse(table->out, row->line,
                                      tr("\"%s\" has no answer; add one, or remove the row"),
                                      value_excerpt(text).text);
}

// As when two tables were joined.
static bool repeats_headings(const table_reader *table, const cell_row *row) {
    for (int i = 0; i < row->count; i++) {
        if (strcmp(cell_grid_at(table->grid, row, i),
                   table_heading(table->grid, table->reading, i)) != 0) {
            return false;
        }
    }
    return true;
}

static bool rewrite_formulas(table_reader *table, question_draft *draft) {
    bool good = formula_text_rewrite(&draft->text) && formula_text_rewrite(&draft->explanation);
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        good = good && formula_text_rewrite(&draft->choices[i]);
    }
    return good ||
           reading_refuse(
               table->out, draft->line, "%s",
               tr("this question has a formula that cannot be shown; write it as plain text"));
}

static row_outcome read_row(table_reader *table, const cell_row *row) {
    question_draft draft = {.line = row->line};
    size_t place = question_list_count(table->out->result->questions);
    bool good = fill_draft(table, row, &draft) && rewrite_formulas(table, &draft);
    // Templates come with rows that hold only their number and a time limit.
    bool is_empty = !draft.text.length && !draft.count && !draft.picture.length;
    bool is_unanswered = !draft.count;
    good = good && (is_empty || reading_add(table->out, &draft));
    draft_free(&draft);
    if (!good) {
        return (row_outcome){ROW_FAULTY, .fault = alloc_text(table->out->why->reason)};
    }
    if (is_unanswered && !is_empty) {
        line_tally_add(&table->unanswered, row->line);
    }
    if (row->has_lost_picture) {
        line_tally_add(&table->out->without_picture, row->line);
    }
    return (row_outcome){is_empty ? ROW_EMPTY : ROW_QUESTION, place, NULL};
}

static bool check_size(list_reading *out, const cell_grid *grid) {
    if (grid->too_long) {
        return reading_refuse_too_many(out, grid->too_long);
    }
    return !grid->too_wide ||
           reading_refuse(out, grid->too_wide,
                          tr("this row passes the limit of %d columns; remove some"), GRID_COLUMNS);
}

static void note_what_is_passed_over(const table_reader *table) {
    const cell_grid *grid = table->grid;
    size_t headings = (size_t)table->reading->heading_rows;
    if (headings && headings <= grid->count && table->reading->layout != LAYOUT_LINES) {
        table_header header = table_header_of(grid, headings - 1);
        const cell_row *row = &grid->rows[header.row];
        int first = table_column_of(table->reading, COLUMN_ANSWER);
        if (first >= 0 && header.roles[first] == COLUMN_CHOICE) {
            reading_note(
                table->out, row->line, "%s",
                tr("no column is headed \"Correct answer\", so the first choice was taken to "
                   "be the right one"));
        }
        for (int i = 0; i < row->count && row->filled > 1; i++) {
            if (header.is_unknown[i] && !table->reading->roles[i]) {
                reading_note(table->out, row->line, tr("the column \"%s\" was passed over"),
                             value_excerpt(cell_grid_at(grid, row, i)).text);
            }
        }
    }
    if (grid->open_quote) {
        reading_note(table->out, grid->open_quote, "%s",
                     tr("the quotes that open here are not closed, so they were read as text"));
    }
    const line_tally *lines = &table->unanswered;
    if (lines->count && (size_t)lines->count < question_list_count(table->out->result->questions)) {
        reading_note(table->out, 0,
                     tr_plural("%d question has no answer: line %s",
                               "%d questions have no answer: lines %s", lines->count),
                     lines->count, line_tally_text(lines).text);
    }
}

bool table_read(list_reading *out, const cell_grid *grid, const table_reading *reading,
                row_outcome *rows) {
    table_reader table = {.out = out,
                          .grid = grid,
                          .reading = reading,
                          .choices = row_choices_begin(grid, reading),
                          .width = usual_width(grid, reading),
                          .has_answers = table_column_of(reading, COLUMN_ANSWER) >= 0 ||
                                         table_column_of(reading, COLUMN_KEY) >= 0};
    bool good = check_size(out, grid);
    for (size_t i = 0; i < grid->count && good; i++) {
        const cell_row *row = &grid->rows[i];
        if (rows[i].state == ROW_DROPPED) {
            continue;
        }
        bool is_title =
            row->is_title || (i + 1 < (size_t)reading->heading_rows) ||
            (i + 1 == (size_t)reading->heading_rows && row->filled == 1 &&
             !heading_role(cell_grid_at(grid, row, 0), strlen(cell_grid_at(grid, row, 0))));
        bool is_heading =
            is_title || i < (size_t)reading->heading_rows || repeats_headings(&table, row);
        rows[i] = is_heading ? (row_outcome){.state = ROW_HEADING} : read_row(&table, row);
        const char *first = cell_grid_at(grid, row, 0);
        if (is_title && *first && (!*table_heading(grid, reading, 1) || text_asks(first))) {
            reading_note(out, row->line, tr("\"%s\" was taken for a title"),
                         value_excerpt(first).text);
        }
        good = !out->is_over;
    }
    note_what_is_passed_over(&table);
    row_choices_end(&table.choices);
    return good;
}
