#include "board_row.h"

#include "alloc.h"
#include "ini.h"
#include "ini_line.h"
#include "quoting.h"
#include "rule_table.h"
#include "value.h"

#include <limits.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

typedef struct token {
    char text[32];
} token;

static const char *after_blanks(const char *text) {
    return text + strspn(text, INI_BLANKS);
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static token token_of(const char *start, size_t length) {
    token made = {""};
    memcpy(made.text, start, length < sizeof made.text ? length : sizeof made.text - 1);
    return made;
}

// Steps over what is written as a number, whole or not, with its quotes. Empty when there is none.
static token take_number(const char **text) {
    size_t quote = quoting_mark_length(*text);
    const char *start = after_blanks(*text + quote);
    const char *digits = start + (*start == '-' || *start == '+');
    if (!is_digit(*digits)) {
        return (token){""};
    }
    const char *end = digits + strspn(digits, DIGITS);
    if (*end == '.' && is_digit(end[1])) {
        end += 1 + strspn(end + 1, DIGITS);
    }
    *text = quote ? after_blanks(end) + quoting_mark_length(after_blanks(end)) : end;
    return token_of(start, (size_t)(end - start));
}

// The length of the mark between two cells, or 0. Longer marks come before those they begin with.
static size_t mark_length(const char *text) {
    static const char *const marks[] = {"->", "=>", "=", ":", ",", ";", "-", "→", "–", "—"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (strncmp(text, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

static bool read_square(token number, int *square, problem *why) {
    if (value_int("", number.text, -INT_MAX, INT_MAX, square, why) &&
        strlen(number.text) < sizeof number.text - 1) {
        return true;
    }
    return problem_set(why, NULL, 0,
                       tr("%s is not a square; use a whole number that is on the board"),
                       number.text);
}

bool board_row_jump(const char *row, snl_jump *jump, problem *why) {
    const char *at = row;
    token from = take_number(&at);
    const char *gap = at;
    at = after_blanks(at);
    char mark = *at;
    at = after_blanks(
        at + (value_same_name(token_of(at, strnlen(at, 2)).text, "to") ? 2 : mark_length(at)));
    token to = at > gap ? take_number(&at) : (token){""};
    if (!from.text[0] || !to.text[0]) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is not a jump; write two whole numbers, as in \"4 = 14\", or "
                              "begin a comment with #"),
                           value_excerpt(row).text);
    }
    bool third_cell = mark == ';' && *at == ';' && is_digit(at[1]);
    if (third_cell || !ini_line_is_empty(at)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is more than two whole numbers; keep to one jump on a line, "
                              "as in \"4 = 14\", and begin a comment with #"),
                           value_excerpt(row).text);
    }
    return read_square(from, &jump->from, why) && read_square(to, &jump->to, why);
}

bool board_row_label(const char *row, int *square, char label[DESIGN_TEXT_BYTES], problem *why) {
    const char *gap = row;
    token number = take_number(&gap);
    const char *mark = after_blanks(gap);
    size_t length = mark_length(mark);
    // After a tab, or with no space of its own, a dash is part of the label: "12 -ing".
    bool is_text = mark > gap && (*gap == '\t' || *mark == '-') && !strchr("=:", *mark) &&
                   (*gap == '\t' || mark[length] != ' ');
    length = is_text ? 0 : length;
    if (!number.text[0] || (mark == gap && !length)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is not a label; write a square and its words on one line, as "
                              "in \"3 = Shared a toy\""),
                           value_excerpt(row).text);
    }
    char *text = alloc_text(after_blanks(mark + length));
    if (length && strchr(INI_CELL_MARKS, *mark)) {
        ini_line_drop_padding(text, *mark);
    }
    bool good = read_square(number, square, why) &&
                ini_copy_text(tr("the label"), text, label, DESIGN_TEXT_BYTES, why);
    free(text);
    return good;
}

static token first_word(const char *text) {
    text += quoting_mark_length(text);
    return token_of(text, strspn(text, LETTERS));
}

static bool is_one_of(const char *cell, const char *const *words) {
    return value_find(first_word(cell).text, words) >= 0;
}

row_header board_row_header(const char *row) {
    static const char *const starts[] = {"from", "start", "begin", "source", "origin", NULL};
    static const char *const ends[] = {"to", "end", "finish", "destination", "target", NULL};
    static const char *const others[] = {"square", "number", "label", "text", "foot", "bottom",
                                         "top",    "head",   "tail",  "base", NULL};
    if (strpbrk(row, DIGITS)) {
        return ROW_NO_HEADER;
    }
    const char *second = row + strcspn(row, "=:>" INI_CELL_MARKS);
    bool has_cells = *second && strchr(INI_CELL_MARKS, *second);
    second = *second ? second : row + strcspn(row, " ");
    second = after_blanks(second + (*second != '\0'));
    if (is_one_of(row, ends) && is_one_of(second, starts)) {
        return ROW_HEADER_TO_FIRST;
    }
    // "Start,Goes to" is a header, but "start,six" is a rule.
    if (has_cells && is_one_of(row, starts) && !is_one_of(second, rule_values(RULE_START))) {
        return ROW_HEADER;
    }
    return (is_one_of(row, starts) || is_one_of(row, others)) &&
                   (is_one_of(second, ends) || is_one_of(second, others))
               ? ROW_HEADER
               : ROW_NO_HEADER;
}

bool board_row_resembles_jump(const char *row) {
    const char *rest = row;
    if (take_number(&rest).text[0]) {
        // "3 little pigs" and "5th birthday" are titles; "3 eleven" and "1O,30" are slips.
        const char *words = after_blanks(rest);
        bool marked = mark_length(words) || *rest == '\t';
        return marked || !strchr(words, ' ') || strpbrk(words, DIGITS);
    }
    // So are "about 3,11" and "three,11"; but "Made in 2024-25" has no square of a bare list in it.
    snl_jump jump = {0};
    problem ignored;
    if (board_row_jump(row + strcspn(row, DIGITS), &jump, &ignored)) {
        return jump.from <= BOARD_DEFAULT_SQUARES && jump.to <= BOARD_DEFAULT_SQUARES;
    }
    ini_setting cells = ini_line_setting(row);
    rest = cells.value;
    return cells.mark && cells.mark != ':' && !strchr(cells.key, ' ') &&
           take_number(&rest).text[0] && ini_line_is_empty(rest);
}
