// Tells titles, headers and comments from the rows that count.
#include "board_contents.h"

#include "alloc.h"
#include "value.h"

#include <string.h>

typedef struct reading {
    board_contents *into;
    bool past_title;   // every row from here on counts
    int open_note;     // the line of a note whose quotes are not closed yet, or 0
    const char *title; // its last line so far, which may be a misspelt heading
} reading;

static bool is_in_labels(const ini_entry *row) {
    return row->section && strcmp(row->section->name, "labels") == 0;
}

static bool is_in_specials(const ini_entry *row) {
    return row->section && strcmp(row->section->name, "specials") == 0;
}

static const kind_word *kind_of_section(const ini_entry *row) {
    return row->section ? board_words_kind(row->section->name) : NULL;
}

static void enter_section(reading *at, const ini_entry *row) {
    at->past_title = true;
    at->into->kind = kind_of_section(row) ? kind_of_section(row)->kind : JUMP_EITHER;
    at->into->in_labels = is_in_labels(row);
    at->into->in_specials = is_in_specials(row);
    at->into->header = NULL;
}

// Some head a list of both kinds "head,tail", meaning only where each jump starts and ends.
static bool goes_both_ways(const ini *file, const ini_entry *header) {
    size_t count;
    const ini_entry *first = ini_entries(file, &count);
    const ini_entry *end = first + count;
    bool goes[2] = {false, false};
    for (const ini_entry *row = header + 1; row < end && !row->follows_heading; row++) {
        row_reader reader = {.row = row->text, .at = row->text, .has_notes = true};
        row_jump jump;
        problem ignored;
        if (row->key || (row->is_comment && *header->text != ';')) {
            continue;
        }
        if (!board_row_next_jump(&reader, &jump, &ignored) || jump.word) {
            break;
        }
        goes[jump.ends.to > jump.ends.from] = true;
    }
    return goes[0] && goes[1];
}

static bool take_header(reading *at, const ini_entry *row) {
    board_contents *into = at->into;
    board_table table;
    if (board_specials_is_header(row->text, &table) &&
        (row->section || !ini_first_heading(into->file))) {
        into->in_specials = at->past_title = true;
        into->in_labels = false;
        into->header = row;
        into->table = table;
        return true;
    }
    if (!board_table_read_header(row->text, &table)) {
        return false;
    }
    // Below [specials], "Square,Text" heads specials.
    into->in_specials = is_in_specials(row) && !table.ends_count;
    // A table that names both kinds, or follows labels, owes nothing to the heading above it.
    if (table.ends_count > 1 || into->in_labels || !row->section) {
        into->kind = JUMP_EITHER;
    }
    if (table.ends[0].by_height && into->kind == JUMP_EITHER && board_table_is_plain(&table) &&
        goes_both_ways(into->file, row)) {
        table.ends[0] = (table_ends){.first = 0, .second = 1};
        note_list_add(&into->notes, ini_path(into->file), row->line,
                      tr("the rows below \"%s\" go both up and down, so it was read as From,To; "
                         "put [snakes] or [ladders] above it if they are all of one kind"),
                      value_excerpt(row->text).text);
    }
    if (table.ends[0].is_vague && into->kind == JUMP_EITHER && table.type == TABLE_NO_COLUMN) {
        bool are_snakes = !at->past_title && board_words_only_kind(at->title) == JUMP_SNAKE;
        table.ends[0].kind = are_snakes ? JUMP_SNAKE : JUMP_LADDER;
        note_list_add(&into->notes, ini_path(into->file), row->line,
                      are_snakes ? tr("\"%s\" was taken for the ends of snakes; put [snakes] or "
                                      "[ladders] above it to say which")
                                 : tr("\"%s\" was taken for the ends of ladders; put [ladders] or "
                                      "[snakes] above it to say which"),
                      value_excerpt(row->text).text);
    }
    if (table.ends_count && table.label != TABLE_NO_COLUMN) {
        note_list_add(&into->notes, ini_path(into->file), row->line, "%s",
                      tr("the column of labels was passed over; to show them, list them under "
                         "[labels]"));
    }
    into->header = row;
    into->table = table;
    into->in_labels = !table.ends_count && !into->in_specials;
    at->past_title |= !ini_first_heading(into->file);
    return true;
}

// Among the jumps, "9,6,back" is a jump with a note.
static bool is_special(const board_contents *into, const char *row) {
    if (into->in_labels || board_row_names_its_kind(row)) {
        return false;
    }
    if (into->in_specials || board_row_is_jumps(row)) {
        return into->in_specials;
    }
    return board_specials_is_row(into, row) || (!into->header && board_specials_is_meant(row));
}

static bool take_row(board_contents *into, const ini_entry *row, problem *why) {
    bool good =
        (is_special(into, row->text) ? board_specials_take : board_jumps_take)(into, row, why);
    board_comments_add(into, row->line, into->in_labels ? NULL : strchr(row->text, '#'));
    return good;
}

// A spreadsheet whose first column is empty begins each row with ";", as a comment does.
static bool take_comment(reading *at, const ini_entry *row, problem *why) {
    board_contents *into = at->into;
    bool has_cells = row->text[1] != ' ' && strchr(row->text + 1, ';');
    if (has_cells && take_header(at, row)) {
        return true;
    }
    bool is_special = !into->in_labels && board_specials_is_row(into, row->text);
    if (has_cells && (is_special || (into->header && *into->header->text == ';'))) {
        return take_row(into, row, why);
    }
    board_check_comment(into, row->line, row->text);
    return true;
}

static bool has_odd_quotes(const char *text) {
    bool odd = false;
    for (; *text; text++) {
        odd ^= *text == '"';
    }
    return odd;
}

// A spreadsheet puts quotes round a cell of several lines.
static bool opens_note(const board_contents *into, const char *row) {
    const char opening[] = {into->table.mark, '"', '\0'};
    return into->header && !into->in_labels && into->table.columns > 2 && into->table.mark &&
           strstr(row, opening) && has_odd_quotes(row);
}

static bool refuse_open_note(const reading *at, problem *why) {
    return problem_set(
        why, NULL, 0,
        tr("the quotes that open on line %d are not closed; keep that note to one line"),
        at->open_note);
}

static bool take_counted(reading *at, const ini_entry *row, problem *why) {
    at->past_title = true;
    at->open_note = opens_note(at->into, row->text) ? row->line : 0;
    return take_row(at->into, row, why) ||
           ini_format_refuse_row(ini_format_of(at->into->file), row->text, why);
}

static bool take_title(reading *at, const ini_entry *row, problem *why) {
    const ini *file = at->into->file;
    bool is_bare_list = !ini_first_heading(file);
    bool has_kind = board_row_names_its_kind(row->text);
    bool is_dated = has_kind && board_row_has_years(row->text);
    bool is_jump = !is_dated && board_row_is_jumps(row->text);
    bool is_special = !is_jump && board_specials_is_row(at->into, row->text);
    bool has_cells =
        at->into->header && at->into->table.mark && strchr(row->text, at->into->table.mark);
    if ((has_kind && !is_dated) || has_cells || is_special ||
        (is_jump && (is_bare_list || at->into->header))) {
        return take_counted(at, row, why);
    }
    if (is_jump) {
        const char *meant = ini_format_nearest(ini_format_of(file), at->title);
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is above the first section; put [%s] above it, or # before "
                              "it if it is a title"),
                           value_excerpt(row->text).text, meant ? meant : "jumps");
    }
    bool is_spoilt = is_bare_list && board_row_resembles_jump(row->text);
    if (is_spoilt && value_first_digit(row->text) == row->text) {
        return take_counted(at, row, why);
    }
    at->title = row->text;
    return board_check_title(at->into, row, why) && (!is_spoilt || take_counted(at, row, why));
}

static bool take_entry(reading *at, const ini_entry *row, problem *why) {
    if (at->open_note) {
        if (row->follows_heading || row->key || board_row_is_jumps(row->text) ||
            board_row_names_its_kind(row->text)) {
            return refuse_open_note(at, why);
        }
        board_comments_add(at->into, at->open_note, row->text);
        at->open_note = has_odd_quotes(row->text) ? 0 : at->open_note;
        return true;
    }
    if (row->follows_heading) {
        enter_section(at, row);
    }
    if (row->is_comment) {
        return take_comment(at, row, why);
    }
    bool is_ours =
        !row->section || kind_of_section(row) || is_in_labels(row) || is_in_specials(row);
    if (row->key || !is_ours) {
        return true;
    }
    if (take_header(at, row)) {
        board_comments_add(at->into, row->line, strstr(row->text, "# "));
        return true;
    }
    return at->past_title ? take_counted(at, row, why) : take_title(at, row, why);
}

bool board_contents_read(const ini *file, board_contents *found, problem *why) {
    *found = (board_contents){.file = file};
    reading at = {.into = found, .title = ""};
    size_t count;
    const ini_entry *rows = ini_entries(file, &count);
    int first_line = 0;
    for (size_t i = 0; i < count; i++) {
        if (!take_entry(&at, &rows[i], why)) {
            return ini_blame(file, rows[i].line, why);
        }
        first_line = first_line || rows[i].is_comment ? first_line : rows[i].line;
    }
    if (at.open_note) {
        refuse_open_note(&at, why);
        return ini_blame(file, at.open_note, why);
    }
    return found->jump_count || found->label_count || found->special_count ||
           ini_first_heading(file) ||
           problem_set(why, ini_path(file), first_line ? first_line : 1, "%s",
                       tr("there is no section and no jump in this file; begin with [ladders], and "
                          "a line such as \"4 = 14\" below it"));
}

void board_contents_free(board_contents *spent) {
    for (size_t i = 0; i < spent->label_count; i++) {
        free(spent->labels[i].text);
    }
    for (size_t i = 0; i < spent->remark_count; i++) {
        buffer_free(&spent->remarks[i].text);
    }
    free(spent->remarks);
    free(spent->labels);
    free(spent->specials);
    free(spent->jumps);
    free(spent->jump_lines);
    note_list_free(&spent->notes);
    *spent = (board_contents){0};
}
