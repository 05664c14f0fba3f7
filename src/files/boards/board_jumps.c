// The rows of a board file that give jumps or labels, typed freely or in cells.
#include "board_contents.h"

#include "alloc.h"
#include "ini_line.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

static bool check_direction(jump_kind kind, snl_jump jump, problem *why) {
    return board_words_suits(kind, jump) ||
           problem_set(why, NULL, 0,
                       kind == JUMP_LADDER
                           ? tr("the ladder from %d to %d goes down; write \"%d = %d\", or move it "
                                "to [snakes]")
                           : tr("the snake from %d to %d goes up; write \"%d = %d\", or move it to "
                                "[ladders]"),
                       jump.from, jump.to, jump.to, jump.from);
}

static void add_jump(board_contents *into, snl_jump jump, int line) {
    size_t count = into->jump_count++;
    into->jumps = alloc_grow(into->jumps, &into->jumps_capacity, count + 1, sizeof jump);
    into->jump_lines = alloc_grow(into->jump_lines, &into->lines_capacity, count + 1, sizeof line);
    into->jumps[count] = jump;
    into->jump_lines[count] = line;
}

static void add_label(board_contents *into, int square, const char *text, int line) {
    into->labels = alloc_grow(into->labels, &into->labels_capacity, into->label_count + 1,
                              sizeof(board_label));
    into->labels[into->label_count++] = (board_label){square, alloc_text(text), line};
}

// "Snakes: 23-7, 31-12" is a heading too, whereas in "S23-7, 31-12" the kind is only expected.
static bool take_typed_jumps(board_contents *into, const ini_entry *row, problem *why) {
    row_reader reader = {.row = row->text, .at = row->text};
    reader.has_notes =
        into->header && into->table.columns > 2 && !board_row_names_its_kind(row->text);
    const kind_word *last_word = NULL;
    while (reader.at) {
        row_jump jump;
        if (!board_row_next_jump(&reader, &jump, why)) {
            return false;
        }
        last_word = jump.word ? jump.word : last_word;
        bool is_listed = last_word && last_word->form == WORD_PLURAL;
        if (is_listed) {
            into->kind = last_word->kind;
            into->in_labels = into->in_specials = false;
            into->header = NULL;
        }
        jump_kind kind = last_word ? last_word->kind : into->kind;
        if ((jump.word || is_listed) && kind != JUMP_EITHER) {
            jump.ends = board_words_directed(kind, jump.ends);
        } else if (into->header && into->table.ends_count == 1) {
            const table_ends *ends = into->table.ends;
            if (ends->first > ends->second) {
                jump.ends = (snl_jump){jump.ends.to, jump.ends.from};
            }
            if (!board_table_direct(ends, kind, &jump.ends, why)) {
                return false;
            }
        }
        if (!check_direction(kind, jump.ends, why)) {
            return false;
        }
        add_jump(into, jump.ends, row->line);
    }
    return !reader.aside ||
           board_check_after_jump(into, row->line, reader.aside, reader.has_notes, why);
}

static bool read_square(const ini_entry *row, const char *cell, int *square, problem *why) {
    token number = board_words_take_number(&cell);
    if (!number.text[0] || (*cell && *board_words_after_blanks(cell) != '#')) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" does not fit the header above it; put one whole number in "
                              "each column of squares"),
                           value_excerpt(row->text).text);
    }
    return board_words_square(number, square, why);
}

static bool read_type(const char *cell, jump_kind *kind, problem *why) {
    const kind_word *word = board_words_kind(ini_word(cell).text);
    *kind = word ? word->kind : JUMP_EITHER;
    return word || !*cell ||
           problem_set(why, NULL, 0, tr("\"%s\" is not a kind of jump; write Ladder or Snake"),
                       value_excerpt(cell).text);
}

// Empties the cells that it uses.
static bool take_jump_cells(board_contents *into, const ini_entry *row, const char **cells,
                            problem *why) {
    const board_table *table = &into->table;
    jump_kind named = JUMP_EITHER;
    if (table->type != TABLE_NO_COLUMN) {
        if (!read_type(cells[table->type], &named, why)) {
            return false;
        }
        cells[table->type] = "";
    }
    bool has_jump = false;
    for (const table_ends *ends = table->ends; ends < table->ends + table->ends_count; ends++) {
        if (!*cells[ends->first] && !*cells[ends->second]) {
            continue;
        }
        snl_jump jump = {0};
        if (!read_square(row, cells[ends->first], &jump.from, why) ||
            !read_square(row, cells[ends->second], &jump.to, why)) {
            return false;
        }
        if (named == JUMP_EITHER && !(board_table_direct(ends, into->kind, &jump, why) &&
                                      check_direction(into->kind, jump, why))) {
            return false;
        }
        add_jump(into, board_words_directed(named, jump), row->line);
        cells[ends->first] = cells[ends->second] = "";
        has_jump = true;
    }
    if (!has_jump) {
        return board_row_refuse(row->text, why);
    }
    for (int i = 0; i < TABLE_MOST_COLUMNS; i++) {
        if (*cells[i] &&
            !board_check_after_jump(into, row->line, cells[i], i < table->columns, why)) {
            return false;
        }
    }
    return true;
}

static bool take_label_cells(board_contents *into, const ini_entry *row, const char **cells,
                             int count, problem *why) {
    int square = 0;
    char label[DESIGN_TEXT_BYTES];
    if (count > into->table.columns) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" has more cells than its header; put quotes round the label"),
                           value_excerpt(row->text).text);
    }
    if (!read_square(row, cells[into->table.square], &square, why) ||
        !ini_copy_text(tr("the label"), cells[into->table.label], label, sizeof label, why)) {
        return false;
    }
    add_label(into, square, label, row->line);
    for (int i = 0; i < count; i++) {
        board_comments_add(into, row->line,
                           i == into->table.label    ? NULL
                           : i == into->table.square ? strchr(cells[i], '#')
                                                     : cells[i]);
    }
    return true;
}

static bool take_cells(board_contents *into, const ini_entry *row, problem *why) {
    const char *cells[TABLE_MOST_COLUMNS];
    char *copy = alloc_text(row->text);
    int skipped = into->table.mark == '\t' ? row->tabs - into->header->tabs : 0;
    int count = board_table_cut(copy, into->table.mark, skipped, cells);
    bool good = into->in_labels ? take_label_cells(into, row, cells, count, why)
                                : take_jump_cells(into, row, cells, why);
    free(copy);
    return good;
}

static bool take_typed_label(board_contents *into, const ini_entry *row, problem *why) {
    int square;
    char label[DESIGN_TEXT_BYTES];
    if (!board_row_label(row->text, &square, label, why)) {
        return false;
    }
    add_label(into, square, label, row->line);
    return true;
}

// "L5-19, S23-7" is read the same way whatever header is above it.
static bool has_cells(const board_table *table, const char *row) {
    const char *mark = board_table_is_plain(table) ? NULL : strchr(row, table->mark);
    return mark && !(board_row_names_its_kind(row) && value_first_digit(row) < mark &&
                     board_row_is_jumps(row));
}

bool board_jumps_take(board_contents *into, const ini_entry *row, problem *why) {
    if (into->header && has_cells(&into->table, row->text)) {
        return take_cells(into, row, why);
    }
    if (into->in_labels && !board_row_names_its_kind(row->text)) {
        return take_typed_label(into, row, why);
    }
    return take_typed_jumps(into, row, why);
}
