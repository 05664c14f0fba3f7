// Carries what people wrote round a board into the file that is written for it, and says when a
// title, a comment or a note may have been meant as a part of the board.
//
// A design's remarks are a line each: its place, the name of the item that it stood by, in hex, and
// the comment. One whose item has since gone is written at the end.
#include "board_contents.h"

#include "alloc.h"
#include "hash.h"
#include "house_rules.h"
#include "ini_line.h"
#include "value.h"

#include <inttypes.h>
#include <string.h>

enum { AT_TOP = 'T', ABOVE_HEADING = 'H', ABOVE = 'A', BESIDE = 'B', NAME_DIGITS = 16 };

// A jump, a setting or the like. Its name is the same however it was typed.
typedef struct item {
    uint64_t name;
    int line, heading;
    bool takes_comment; // after a label or a question, it would be text
} item;

typedef struct item_list {
    item *items;
    size_t count;
} item_list;

void board_comments_add(board_contents *into, int line, const char *text) {
    if (!text || !text[strspn(text, INI_BLANKS INI_CELL_MARKS)]) {
        return;
    }
    text += strspn(text, ";" INI_BLANKS);
    board_remark *last = into->remark_count ? &into->remarks[into->remark_count - 1] : NULL;
    if (last && last->line == line) {
        size_t length = strlen(text);
        bool is_there = length <= last->text.length &&
                        strcmp(last->text.bytes + last->text.length - length, text) == 0;
        buffer_printf(&last->text, "%s%s", is_there ? "" : " ", is_there ? "" : text);
        return;
    }
    into->remarks =
        alloc_grow(into->remarks, &into->remarks_capacity, into->remark_count + 1, sizeof *last);
    last = &into->remarks[into->remark_count++];
    *last = (board_remark){.line = line};
    buffer_printf(&last->text, "%s%s", *text == '#' && ini_line_says_nothing(text) ? "" : "# ",
                  text);
}

static item item_of(const ini_entry *row, const char *kind, int square, bool takes_comment) {
    return (item){hash_number(hash_text(HASH_START, kind), square), row->line, 0, takes_comment};
}

// An answer may be that of several questions, so it goes by its own as well.
static item question_item(const ini_entry *row, uint64_t *asked) {
    ini_setting setting = ini_line_setting(row->text);
    bool is_keyed = setting.mark == '=' || setting.mark == ':';
    bool is_choice = is_keyed && strchr("arwARW", *row->text);
    uint64_t name = hash_text(is_choice ? *asked : 0, is_keyed ? setting.value : row->text);
    *asked = is_choice ? *asked : name;
    return (item){name, row->line, 0, false};
}

// In the order of their lines.
static item_list items_of(const board_contents *found) {
    size_t count;
    const ini_entry *rows = ini_entries(found->file, &count);
    item_list list = {
        alloc_zeroed(count + found->jump_count + found->special_count + found->label_count + 1,
                     sizeof(item)),
        0};
    size_t jump = 0;
    size_t special = 0;
    size_t label = 0;
    uint64_t asked = 0;
    for (const ini_entry *row = rows; row < rows + count; row++) {
        const char *section = row->section && !row->is_comment ? row->section->name : "";
        if (row->key) {
            list.items[list.count++] = item_of(row, row->key, 0, strcmp(row->key, "name") != 0);
        } else if (strcmp(section, "questions") == 0) {
            list.items[list.count++] = question_item(row, &asked);
        } else if (strcmp(section, "pictures") == 0) {
            list.items[list.count++] =
                item_of(row, section, (int)strtol(row->text, NULL, 10), false);
        } else if (strcmp(section, "print") == 0) {
            list.items[list.count++] = item_of(row, section, *row->text | ' ', false);
        }
        for (; jump < found->jump_count && found->jump_lines[jump] == row->line; jump++) {
            list.items[list.count++] = item_of(row, "jumps", found->jumps[jump].from, true);
        }
        for (; special < found->special_count && found->specials[special].line == row->line;
             special++) {
            list.items[list.count++] =
                item_of(row, "specials", found->specials[special].is.square, true);
        }
        for (; label < found->label_count && found->labels[label].line == row->line; label++) {
            list.items[list.count++] = item_of(row, "labels", found->labels[label].square, false);
        }
    }
    for (item *each = list.items; each < list.items + list.count; each++) {
        each->heading = ini_heading_above(found->file, each->line);
    }
    return list;
}

static int compare_lines(const void *first, const void *second) {
    return ((const board_remark *)first)->line - ((const board_remark *)second)->line;
}

char *board_comments_tie(board_contents *found) {
    if (!found->remark_count) {
        return NULL;
    }
    qsort(found->remarks, found->remark_count, sizeof(board_remark), compare_lines);
    item_list list = items_of(found);
    const item *next = list.items;
    buffer tied = {0};
    for (size_t i = 0; i < found->remark_count; i++) {
        int line = found->remarks[i].line;
        while (next < list.items + list.count && next->line < line) {
            next++;
        }
        bool is_top = next == list.items && line < (next->heading ? next->heading : next->line);
        char place = is_top                 ? AT_TOP
                     : line < next->heading ? ABOVE_HEADING
                     : line < next->line    ? ABOVE
                                            : BESIDE;
        buffer_printf(&tied, "%c%016" PRIx64 "%s\n", place, next->name,
                      found->remarks[i].text.bytes);
    }
    free(list.items);
    return tied.bytes;
}

static int compare_names(const void *first, const void *second) {
    uint64_t a = ((const item *)first)->name;
    uint64_t b = ((const item *)second)->name;
    return (a > b) - (a < b);
}

void board_comments_write(const board_contents *found, const char *text, const char *remarks,
                          buffer *out) {
    enum { FIRST_HEADING_LINE = 3 };
    item_list list = items_of(found);
    qsort(list.items, list.count, sizeof(item), compare_names);
    int end = 1;
    for (const char *at = text; *at; at++) {
        end += *at == '\n';
    }
    struct {
        buffer above, beside;
    } *lines = alloc_zeroed((size_t)end + 1, sizeof *lines);
    for (const char *at = remarks; *at; at = strchr(at, '\n') + 1) {
        item wanted = {.name = strtoull(at + 1, NULL, 16)};
        const item *by = bsearch(&wanted, list.items, list.count, sizeof(item), compare_names);
        int line = *at == AT_TOP ? 2 : !by ? end : *at == ABOVE_HEADING ? by->heading : by->line;
        line = line == FIRST_HEADING_LINE ? 2 : line; // where it would be read as at the top
        bool is_beside = *at == BESIDE && by && by->takes_comment && !lines[line].beside.length;
        const char *comment = at + 1 + NAME_DIGITS;
        buffer_printf(is_beside ? &lines[line].beside : &lines[line].above,
                      is_beside ? "  %.*s" : "%.*s\n", (int)strcspn(comment, "\n"), comment);
    }
    for (int line = 1; line < end; line++) {
        int length = (int)strcspn(text, "\n");
        buffer_printf(out, "%s%.*s%s\n", buffer_text(&lines[line].above), length, text,
                      buffer_text(&lines[line].beside));
        text += length + 1;
        buffer_free(&lines[line].above);
        buffer_free(&lines[line].beside);
    }
    buffer_printf(out, "%s%s", lines[end].above.length ? "\n" : "", buffer_text(&lines[end].above));
    buffer_free(&lines[end].above);
    free(lines);
    free(list.items);
}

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
