// Whether a title, a comment or a note in a board file may have been meant as a part of the board.
#include "board_contents.h"

#include "board_row.h"
#include "ini_line.h"
#include "rule_table.h"
#include "value.h"

#include <string.h>

// "Overshoot bounce" or "bounce: yes".
static bool resembles_rule(const char *text) {
    token key = board_words_next_word(&text);
    bool marked = *text == ':';
    token value = board_words_next_word(&text);
    int rule = value_find(key.text, rule_names);
    const char *const *values = rule >= 0 ? rule_values((house_rule)rule)
                                : marked  ? value_no_yes
                                          : NULL;
    return !*text && values && value_find(value.text, values) >= 0;
}

// "Ladders: 4-16 and 7-21", but not "Snakes and ladders 1-100" or "Snakes: 3".
static bool is_spoilt_list(const char *text) {
    const kind_word *word = board_words_kind(board_words_take_word(&text).text);
    const char *first = value_first_digit(text);
    if (!word || word->form == WORD_INITIAL || !first) {
        return false;
    }
    token next = board_words_next_word(&text);
    bool is_prose = next.text[0] && text <= first && !value_same_name(next.text, "from");
    return !is_prose && value_first_digit(value_after_digits(first));
}

bool board_check_title(board_contents *into, const ini_entry *row, problem *why) {
    const ini *file = into->file;
    if (board_row_resembles_code(row->text) ||
        (is_spoilt_list(row->text) && !board_row_has_years(row->text))) {
        return board_row_refuse(row->text, why);
    }
    if (!ini_format_check_title(ini_format_of(file), row->text, why)) {
        return false;
    }
    board_comments_add(into, row->line, row->text);
    jump_kind kind = board_words_only_kind(row->text);
    if (kind != JUMP_EITHER) {
        note_list_add(&into->notes, ini_path(file), row->line,
                      tr("\"%s\" was passed over as a title; write [%s] if it is a heading, or put "
                         "# before it"),
                      value_excerpt(row->text).text, kind == JUMP_LADDER ? "ladders" : "snakes");
    } else if (value_first_digit(row->text) || resembles_rule(row->text) ||
               ini_format_is_setting(ini_format_of(file), row->text)) {
        note_list_add(&into->notes, ini_path(file), row->line,
                      tr("\"%s\" was passed over as a title; put # before it if that is right"),
                      value_excerpt(row->text).text);
    }
    return true;
}

void board_check_comment(board_contents *into, int line, const char *text) {
    const ini *file = into->file;
    board_comments_add(into, line, text);
    text += strspn(text, ";" INI_BLANKS);
    bool is_plain_comment = *text == '#';
    if (!is_plain_comment &&
        (value_first_digit(text) || ini_format_is_setting(ini_format_of(file), text) ||
         board_words_only_kind(text) != JUMP_EITHER)) {
        note_list_add(&into->notes, ini_path(file), line,
                      tr("\"%s\" was passed over as a comment; begin it with # if that is right"),
                      value_excerpt(text).text);
    }
}

bool board_check_after_jump(board_contents *into, int line, const char *text, bool is_headed,
                            problem *why) {
    const ini *file = into->file;
    snl_jump jump = into->jumps[into->jump_count - 1];
    const char *words = text + strspn(text, ";" INI_BLANKS);
    if (!is_headed && ini_format_is_setting(ini_format_of(file), words)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is a setting after a jump; give it a line under its own "
                              "heading, or begin a comment with #"),
                           value_excerpt(words).text);
    }
    board_comments_add(into, line, text);
    const kind_word *alone = board_words_kind(words);
    if (*text == ';' && !alone) {
        board_check_comment(into, line, text);
    } else if (!board_words_suits(alone ? alone->kind : board_words_only_kind(text), jump) ||
               (is_headed ? board_row_is_jumps(text) : value_first_digit(text) != NULL)) {
        note_list_add(&into->notes, ini_path(file), line,
                      tr("\"%s\" was passed over as a remark on the jump from %d to %d"),
                      value_excerpt(words).text, jump.from, jump.to);
    }
    return true;
}
