#include "board_jumps.h"

#include "alloc.h"
#include "board_row.h"
#include "value.h"

#include <string.h>

typedef struct gathering {
    const ini *file;
    board_jumps *found;
    size_t jumps_capacity, lines_capacity;
    const ini_section *section;
    bool past_title;   // in a bare list, every row from here on is a jump
    bool to_first;     // the header put the columns the other way round
    const char *title; // its last line so far, which may be a misspelt heading
} gathering;

static bool is_in(const ini_entry *row, const char *section) {
    return row->section && strcmp(row->section->name, section) == 0;
}

static bool may_be_jump(const ini_entry *row) {
    return !row->section || is_in(row, "ladders") || is_in(row, "snakes") || is_in(row, "chutes") ||
           is_in(row, "jumps");
}

static bool check_direction(const ini_entry *row, snl_jump jump, problem *why) {
    if (is_in(row, "ladders") && jump.to < jump.from && jump.to > 0) {
        return problem_set(
            why, NULL, 0,
            tr("the ladder from %d to %d goes down; write \"%d = %d\", or move it to "
               "[snakes]"),
            jump.from, jump.to, jump.to, jump.from);
    }
    if ((is_in(row, "snakes") || is_in(row, "chutes")) && jump.to > jump.from && jump.from > 0) {
        return problem_set(why, NULL, 0,
                           tr("the snake from %d to %d goes up; write \"%d = %d\", or move it to "
                              "[ladders]"),
                           jump.from, jump.to, jump.to, jump.from);
    }
    return true;
}

static bool take_jump(gathering *into, const ini_entry *row, problem *why) {
    snl_jump jump;
    if (!board_row_jump(row->text, &jump, why)) {
        return ini_refuse_row(into->file, row, why);
    }
    if (into->to_first) {
        jump = (snl_jump){jump.to, jump.from};
    }
    board_jumps *found = into->found;
    found->jumps = alloc_grow(found->jumps, &into->jumps_capacity, found->count + 1, sizeof jump);
    found->lines = alloc_grow(found->lines, &into->lines_capacity, found->count + 1, sizeof(int));
    found->jumps[found->count] = jump;
    found->lines[found->count++] = row->line;
    into->past_title = true;
    return check_direction(row, jump, why);
}

static bool take_title(gathering *into, const ini_entry *row, problem *why) {
    bool is_bare_list = !ini_first_heading(into->file);
    snl_jump jump;
    bool is_jump = board_row_jump(row->text, &jump, why);
    if (is_jump && !is_bare_list) {
        const char *meant = ini_nearest_section(into->file, into->title);
        return problem_set(
            why, NULL, 0,
            tr("\"%s\" is above the first section; put [%s] above it, or # before it "
               "if it is a title"),
            value_excerpt(row->text).text, meant ? meant : "jumps");
    }
    bool begins_with_digit = *row->text >= '0' && *row->text <= '9';
    if (!is_jump && !(is_bare_list && begins_with_digit) &&
        !ini_check_title(into->file, row, why)) {
        return false;
    }
    if (is_bare_list && board_row_resembles_jump(row->text)) {
        return take_jump(into, row, why);
    }
    into->title = row->text;
    return true;
}

static bool take_row(gathering *into, const ini_entry *row, problem *why) {
    if (row->section != into->section) {
        into->section = row->section;
        into->past_title = into->to_first = false;
    }
    if (!may_be_jump(row)) {
        return true;
    }
    row_header header = board_row_header(row->text);
    if (header != ROW_NO_HEADER) {
        into->to_first = header == ROW_HEADER_TO_FIRST;
        into->past_title = !ini_first_heading(into->file);
        return true;
    }
    return row->section || into->past_title ? take_jump(into, row, why)
                                            : take_title(into, row, why);
}

bool board_jumps_read(const ini *file, board_jumps *found, problem *why) {
    *found = (board_jumps){0};
    gathering into = {.file = file, .found = found, .title = ""};
    size_t count;
    const ini_entry *rows = ini_entries(file, &count);
    for (size_t i = 0; i < count; i++) {
        if (!take_row(&into, &rows[i], why)) {
            return ini_blame(file, rows[i].line, why);
        }
    }
    return found->count || ini_first_heading(file) ||
           problem_set(why, ini_path(file), count ? rows[0].line : 1, "%s",
                       tr("there is no section and no jump in this file; begin with [ladders], and "
                          "a line such as \"4 = 14\" below it"));
}

void board_jumps_free(board_jumps *spent) {
    free(spent->jumps);
    free(spent->lines);
    *spent = (board_jumps){0};
}
