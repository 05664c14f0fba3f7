// Rows of cells as questions.
#include "list_forms.h"

#include "answer_key.h"
#include "table_header.h"
#include "value.h"

#include <string.h>

bool table_check_size(list_reading *reading, const cell_grid *grid) {
    if (grid->too_long) {
        return reading_refuse_too_many(reading, grid->too_long);
    }
    return !grid->too_wide ||
           reading_refuse(reading, grid->too_wide,
                          tr("this row passes the limit of %d columns; remove some"), GRID_COLUMNS);
}

static bool refuse_extra_cell(list_reading *reading, const cell_row *row, const char *cell) {
    return reading_refuse(reading, row->line,
                          tr("\"%s\" is in a column with no heading; put quotes round a cell that "
                             "has a comma or semicolon in it, or begin with a header such as "
                             "Question, Correct answer, Wrong answer"),
                          value_excerpt(cell).text);
}

// A first column that counts the rows often has no heading.
static bool is_row_number(const char *cell) {
    return reading_is_blank(value_after_digits(cell + strspn(cell, " "))) ||
           !*reading_after_bullet(cell);
}

static bool read_row(list_reading *reading, const cell_grid *grid, const table_header *header,
                     const cell_row *row, key_usage *usage) {
    question_draft draft = {.line = row->line};
    answer_key key = {.line = row->line};
    bool has_choices = header->counts[COLUMN_CHOICE];
    for (int i = 0; i < row->count; i++) {
        const char *cell = cell_grid_at(grid, row, i);
        column_role role = header->roles[i];
        if (role == COLUMN_QUESTION) {
            buffer_add(&draft.text, cell);
        } else if (role == COLUMN_CHOICE) {
            while (key.count <= header->places[i]) {
                key.choices[key.count++] = "";
            }
            key.choices[header->places[i]] = cell;
        } else if (role == COLUMN_ANSWER && has_choices && !key.cell) {
            key.cell = cell;
        } else if (role == COLUMN_ANSWER || role == COLUMN_WRONG) {
            draft_add_choice(&draft, cell, role == COLUMN_ANSWER);
        } else if (role == COLUMN_EMPTY && *cell && (i > 0 || !is_row_number(cell))) {
            draft_free(&draft);
            return refuse_extra_cell(reading, row, cell);
        }
    }
    if (!key.cell && header->counts[COLUMN_ANSWER]) {
        key.cell = "";
    }
    bool good = !has_choices || answer_key_apply(reading, &key, usage, &draft);
    // Templates come with rows that hold only their number and a time limit.
    if (!good || (!draft.text.length && !draft.count)) {
        draft_free(&draft);
        return good;
    }
    return reading_add(reading, &draft);
}

static void note_what_is_passed_over(list_reading *reading, const cell_grid *grid,
                                     const table_header *header) {
    const cell_row *row = &grid->rows[header->row];
    for (const cell_row *above = grid->rows; above < row; above++) {
        if (above->filled > 1 || strchr(cell_grid_at(grid, above, 0), '?')) {
            reading_note(reading, above->line, "%s",
                         tr("this row is above the header, so it was taken for a title"));
        }
    }
    if (header->is_doubtful) {
        reading_note(reading, row->line, "%s", tr("this row was taken for a header"));
    }
    for (int i = 0; i < row->count; i++) {
        if (header->roles[i] == COLUMN_UNKNOWN) {
            reading_note(reading, row->line, tr("the column \"%s\" was passed over"),
                         value_excerpt(cell_grid_at(grid, row, i)).text);
        }
    }
    if (header->counts[COLUMN_CHOICE] && !header->counts[COLUMN_ANSWER]) {
        reading_note(reading, row->line, "%s",
                     tr("no column is headed \"Correct answer\", so the first choice was taken to "
                        "be the right one"));
    }
}

// Without a header, the question is in the first column that is used and its answer in the next.
static table_header header_by_position(const cell_grid *grid) {
    table_header header = {0};
    column_role next = COLUMN_QUESTION;
    for (int column = 0; column < GRID_COLUMNS && next <= COLUMN_ANSWER; column++) {
        bool used = false;
        bool only_bullets = next == COLUMN_QUESTION;
        for (size_t i = 0; i < grid->count; i++) {
            const cell_row *row = &grid->rows[i];
            const char *cell = cell_grid_at(grid, row, column);
            const char *beside = cell_grid_at(grid, row, column + 1);
            used |= *cell != '\0';
            only_bullets = only_bullets && *beside &&
                           (!*reading_after_bullet(cell) ||
                            (is_row_number(cell) && beside[strlen(beside) - 1] == '?'));
        }
        if (used) {
            header.roles[column] = only_bullets ? COLUMN_ASIDE : next++;
            header.counts[header.roles[column]]++;
        }
    }
    return header;
}

static void note_unanswered(list_reading *reading, const line_tally *lines) {
    size_t all = question_list_count(reading->result->questions);
    if (lines->count && (size_t)lines->count < all) {
        reading_note(reading, 0,
                     tr_plural("%d question has no answer: line %s",
                               "%d questions have no answer: lines %s", lines->count),
                     lines->count, line_tally_text(lines).text);
    }
}

bool table_read(list_reading *reading, const cell_grid *grid) {
    table_header header;
    bool is_headed = table_header_find(grid, &header);
    if (!table_check_size(reading, grid)) {
        return false;
    }
    if (is_headed && header.counts[COLUMN_CHOICE] && !header.counts[COLUMN_ANSWER] &&
        header.counts[COLUMN_UNKNOWN]) {
        return reading_refuse(
            reading, grid->rows[header.row].line, "%s",
            tr("the right choice could be the first, or be given in another "
               "column; head its column \"Correct answer\", or remove the other columns"));
    }
    if (is_headed) {
        note_what_is_passed_over(reading, grid, &header);
    } else {
        header = header_by_position(grid);
    }
    if (grid->open_quote) {
        reading_note(reading, grid->open_quote, "%s",
                     tr("the quotes that open here are not closed, so they were read as text"));
    }
    const question_list *list = reading->result->questions;
    key_usage usage = {0};
    line_tally unanswered = {0};
    for (size_t i = is_headed ? header.row + 1 : 0; i < grid->count; i++) {
        const cell_row *row = &grid->rows[i];
        size_t before = question_list_count(list);
        if (is_headed && table_header_is_repeated(grid, &header, row)) {
            continue;
        }
        if (!read_row(reading, grid, &header, row, &usage)) {
            return false;
        }
        if (question_list_count(list) > before && !question_list_at(list, before)->answer_count) {
            line_tally_add(&unanswered, row->line);
        }
    }
    note_unanswered(reading, &unanswered);
    return answer_key_check(reading, &usage);
}
