#include "board_row.h"

#include "alloc.h"
#include "ini.h"
#include "ini_line.h"
#include "quoting.h"
#include "utf8.h"
#include "value.h"

#include <limits.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

const char *board_words_after_blanks(const char *text) {
    return text + strspn(text, INI_BLANKS);
}

static token token_of(const char *start, size_t length) {
    token made = {""};
    size_t most = sizeof made.text - sizeof "...";
    memcpy(made.text, start, length < most ? length : most);
    if (length > most) {
        utf8_drop_broken_end(made.text);
        memcpy(made.text + strlen(made.text), "...", sizeof "...");
    }
    return made;
}

token board_words_take_number(const char **text) {
    size_t quote = quoting_mark_length(*text);
    const char *start = board_words_after_blanks(*text + quote);
    const char *digits = start + (*start == '-' || *start == '+');
    const char *end = value_after_digits(digits);
    if (end == digits) {
        return (token){""};
    }
    if (*end == '.' && value_after_digits(end + 1) > end + 1) {
        end = value_after_digits(end + 1);
    }
    const char *closing = board_words_after_blanks(end);
    *text = quote ? closing + quoting_mark_length(closing) : end;
    return token_of(start, (size_t)(end - start));
}

token board_words_take_word(const char **text) {
    const char *start = *text;
    *text += strspn(start, LETTERS);
    return token_of(start, (size_t)(*text - start));
}

token board_words_next_word(const char **text) {
    *text += strcspn(*text, LETTERS);
    return board_words_take_word(text);
}

size_t board_words_mark_length(const char *text) {
    // Longer marks come before those they begin with.
    static const char *const marks[] = {"->", "=>", "=",  ":",  ",",  ";",  "-", "→",
                                        "–",  "—",  "＝", "：", "，", "－", "،"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (*text == *marks[i] && strncmp(text, marks[i], strlen(marks[i])) == 0) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

bool board_words_square(token number, int *square, problem *why) {
    return value_int("", number.text, -INT_MAX, INT_MAX, square, why) ||
           problem_set(why, NULL, 0,
                       tr("%s is not a square; use a whole number that is on the board"),
                       number.text);
}

const kind_word *board_words_kind(const char *word) {
    static const kind_word words[] = {
        {"l", JUMP_LADDER, WORD_INITIAL},      {"s", JUMP_SNAKE, WORD_INITIAL},
        {"c", JUMP_SNAKE, WORD_INITIAL},       {"ladder", JUMP_LADDER, WORD_SINGULAR},
        {"ladders", JUMP_LADDER, WORD_PLURAL}, {"snake", JUMP_SNAKE, WORD_SINGULAR},
        {"snakes", JUMP_SNAKE, WORD_PLURAL},   {"chute", JUMP_SNAKE, WORD_SINGULAR},
        {"chutes", JUMP_SNAKE, WORD_PLURAL},   {"jump", JUMP_EITHER, WORD_SINGULAR},
        {"jumps", JUMP_EITHER, WORD_PLURAL}};
    for (size_t i = 0; *word && i < COUNT_OF(words); i++) {
        if (value_same_name(word, words[i].name)) {
            return &words[i];
        }
    }
    return NULL;
}

jump_kind board_words_only_kind(const char *text) {
    bool named[JUMP_SNAKE + 1] = {false};
    while (*text) {
        const kind_word *word = board_words_kind(board_words_next_word(&text).text);
        if (word && word->form != WORD_INITIAL) {
            named[word->kind] = true;
        }
    }
    return named[JUMP_LADDER] == named[JUMP_SNAKE] ? JUMP_EITHER
           : named[JUMP_LADDER]                    ? JUMP_LADDER
                                                   : JUMP_SNAKE;
}

// An end that is off the board passes, so that the engine names that as the fault.
bool board_words_suits(jump_kind kind, snl_jump jump) {
    return !(kind == JUMP_LADDER && jump.to < jump.from && jump.to > 0) &&
           !(kind == JUMP_SNAKE && jump.to > jump.from && jump.from > 0);
}

snl_jump board_words_directed(jump_kind kind, snl_jump jump) {
    return board_words_suits(kind, jump) ? jump : (snl_jump){jump.to, jump.from};
}

// A jump as it is written, before its numbers are looked at.
typedef struct written {
    const kind_word *word;
    token from, to;
    char mark; // the first byte of what is between the two
    const char *end;
} written;

static bool step_over_word(const char **text, const char *word) {
    const char *at = *text;
    if (!value_same_name(board_words_take_word(&at).text, word)) {
        return false;
    }
    *text = board_words_after_blanks(at);
    return true;
}

// Steps over "Ladder from", "S", "Snakes:" or "[snakes]". In "Snakes ; 23-7" the rest is a comment.
static const kind_word *take_kind(const char **text) {
    const char *at = *text + quoting_mark_length(*text);
    at += *at == '[';
    const kind_word *word = board_words_kind(board_words_take_word(&at).text);
    if (!word) {
        return NULL;
    }
    at += *at == ']';
    at += *at == ':';
    at += quoting_mark_length(at);
    const char *mark = board_words_after_blanks(at);
    bool is_comment = *mark == ';' && mark > at;
    at = board_words_after_blanks(mark + (is_comment ? 0 : board_words_mark_length(mark)));
    step_over_word(&at, "from");
    *text = at;
    return word;
}

static bool scan(const char *at, written *jump) {
    jump->word = take_kind(&at);
    jump->from = board_words_take_number(&at);
    const char *gap = at;
    at = board_words_after_blanks(at);
    jump->mark = *at;
    size_t length = board_words_mark_length(at);
    if (!length && !step_over_word(&at, "to")) {
        jump->mark = *gap;
    }
    at = board_words_after_blanks(at + length);
    jump->to = at > gap ? board_words_take_number(&at) : (token){""};
    jump->end = at;
    return jump->from.text[0] && jump->to.text[0];
}

// "3 = 11, 17 = 4" and "3,11, 17,4" are two jumps, but "3,11,17,4" may be any four numbers.
static bool is_next_jump(const written *jump, char parting, const char *next) {
    written following;
    if (!scan(next, &following)) {
        return false;
    }
    const char *after = board_words_after_blanks(following.end);
    bool is_spaced = next[-1] == ' ' && !memchr(next, ' ', (size_t)(following.end - next));
    bool is_cells = jump->mark == parting && following.mark == parting;
    return (!*after || strchr(",;#", *after) || *following.end == '\t') &&
           (!is_cells || is_spaced || following.word);
}

// As in "7,23,snake".
static const kind_word *kind_alone(const char *text) {
    text += quoting_mark_length(text);
    const kind_word *word = board_words_kind(board_words_take_word(&text).text);
    text += quoting_mark_length(text);
    return word && word->form == WORD_SINGULAR && !text[strspn(text, INI_CELL_MARKS)] ? word : NULL;
}

static bool take_rest(row_reader *reader, const written *jump, row_jump *taken) {
    const char *rest = jump->end + strspn(jump->end, " ");
    const char *next = rest + strspn(rest, INI_BLANKS INI_CELL_MARKS);
    bool is_parted = next > rest;
    bool is_cell = is_parted && *rest == jump->mark;
    reader->at = NULL;
    if (!*next || *next == '#') {
        return true;
    }
    if (is_cell && reader->has_notes) {
        reader->aside = next;
        return true;
    }
    if (is_parted && is_next_jump(jump, *rest, next)) {
        reader->at = next;
        return true;
    }
    if ((is_cell || *rest != ';') && !taken->word && kind_alone(next)) {
        taken->word = kind_alone(next);
        return true;
    }
    const char *after_number = next;
    bool is_number = board_words_take_number(&after_number).text[0];
    if (is_cell && is_number && rest == jump->end && next[-1] != ' ' && *rest == ';') {
        return false; // a third number, not a comment
    }
    if (ini_line_is_empty(rest)) {
        const char *comment = rest + strcspn(rest, "#;");
        reader->aside = *comment == ';' ? comment : NULL;
        return true;
    }
    reader->aside = next;
    return is_cell && !is_number;
}

bool board_row_next_jump(row_reader *reader, row_jump *jump, problem *why) {
    written found;
    if (!scan(reader->at + strspn(reader->at, ","), &found)) {
        return board_row_refuse(reader->row, why);
    }
    jump->word = found.word;
    if (!take_rest(reader, &found, jump)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is more than two whole numbers; write jumps as in \"4-14, "
                              "9-31\", and begin a comment with #"),
                           value_excerpt(reader->row).text);
    }
    return board_words_square(found.from, &jump->ends.from, why) &&
           board_words_square(found.to, &jump->ends.to, why);
}

bool board_row_is_jumps(const char *row) {
    row_reader reader = {.row = row, .at = row};
    row_jump jump;
    problem ignored;
    while (reader.at) {
        if (!board_row_next_jump(&reader, &jump, &ignored)) {
            return false;
        }
    }
    return true;
}

bool board_row_names_its_kind(const char *row) {
    written jump;
    return scan(row, &jump) && jump.word;
}

bool board_row_resembles_jump(const char *row) {
    const char *rest = row;
    if (board_words_take_number(&rest).text[0]) {
        // "3 little pigs" and "5th birthday" are titles; "3 eleven" and "1O,30" are slips.
        const char *words = board_words_after_blanks(rest);
        bool marked = board_words_mark_length(words) || *rest == '\t';
        return marked || !strchr(words, ' ') || value_first_digit(words);
    }
    // So are "about 3,11" and "three,11"; but "Made in 2024-25" has no square of a bare list in it.
    const char *digit = value_first_digit(row);
    if (digit && board_row_is_jumps(digit)) {
        row_jump jump = {0};
        problem ignored;
        board_row_next_jump(&(row_reader){.row = digit, .at = digit}, &jump, &ignored);
        return jump.ends.from <= BOARD_DEFAULT_SQUARES && jump.ends.to <= BOARD_DEFAULT_SQUARES;
    }
    ini_setting cells = ini_line_setting(row);
    rest = cells.value;
    return cells.mark && cells.mark != ':' && !strchr(cells.key, ' ') &&
           board_words_take_number(&rest).text[0] && ini_line_is_empty(rest);
}

bool board_row_has_years(const char *row) {
    const char *year = value_first_digit(row);
    return year && strncmp(year, "20", 2) == 0 && value_after_digits(year) == year + 4 &&
           !strpbrk(row, ":=");
}

static bool opens_json(const char *row) {
    return *row == '{' && (!row[1] || *board_words_after_blanks(row + 1) == '"');
}

bool board_row_resembles_code(const char *row) {
    size_t length = strlen(row);
    const char *equals = strchr(row, '=');
    const char *value = equals ? board_words_after_blanks(equals + 1) : "";
    bool assigns_list = *value && strchr("{[(", *value) && *row != '=';
    bool assigns_item = strstr(row, "] =") || strstr(row, "]=");
    return opens_json(row) || assigns_list || (assigns_item && *row != '=') ||
           (length && row[length - 1] == '{') ||
           (length > 2 && strcmp(row + length - 2, ");") == 0 && !strstr(row, " ("));
}

bool board_row_refuse(const char *row, problem *why) {
    if (opens_json(row)) {
        return problem_set(why, NULL, 0, "%s",
                           tr("JSON must be alone in its file; remove the lines around it"));
    }
    if (board_row_resembles_code(row)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" looks like a program's source code; keep only the jumps, one "
                              "on a line, as in \"4 = 14\""),
                           value_excerpt(row).text);
    }
    const char *rest = row;
    if (board_words_take_number(&rest).text[0] && !*rest) {
        return problem_set(
            why, NULL, 0,
            tr("\"%s\" looks like a count, not a jump; remove the line, or give both "
               "squares, as in \"4 = 14\""),
            value_excerpt(row).text);
    }
    return problem_set(why, NULL, 0,
                       tr("\"%s\" is not a jump; write two whole numbers, as in \"4 = 14\", or "
                          "begin a comment with #"),
                       value_excerpt(row).text);
}

bool board_row_label(const char *row, int *square, char label[DESIGN_TEXT_BYTES], problem *why) {
    const char *gap = row;
    token number = board_words_take_number(&gap);
    const char *mark = board_words_after_blanks(gap);
    size_t length = board_words_mark_length(mark);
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
    char *text = alloc_text(board_words_after_blanks(mark + length));
    if (length && strchr(INI_CELL_MARKS, *mark)) {
        ini_line_drop_padding(text, *mark);
    }
    bool good = board_words_square(number, square, why) &&
                ini_copy_text(tr("the label"), text, label, DESIGN_TEXT_BYTES, why);
    free(text);
    return good;
}
