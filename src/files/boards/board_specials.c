// The rows of a board file that give special squares.
#include "board_contents.h"

#include "alloc.h"
#include "ini_line.h"
#include "rule_words.h"
#include "value.h"

#include <string.h>

// A row in its parts, whether its squares or its words come first.
typedef struct parts {
    const char *squares; // where the first is
    int count;
    phrase words;
    const char *comment; // from its mark; or empty
} parts;

static const char *after_mark(const char *text) {
    text = board_words_after_blanks(text);
    return board_words_after_blanks(text + board_words_mark_length(text));
}

static const char *after_noun(const char *text) {
    const char *rest = text;
    bool has_noun = value_same_name(board_words_take_word(&rest).text, "square");
    return has_noun ? board_words_after_blanks(rest) : text;
}

static phrase words_of(const char *text, size_t length) {
    return phrase_of("%.*s", (int)length, text);
}

// "9 = back 3", or "Square 9: back 3".
static parts square_first(const char *row) {
    parts found = {.squares = after_noun(row + strspn(row, ",;"))};
    const char *at = found.squares;
    found.count = board_words_take_number(&at).text[0] != '\0';
    at = after_mark(at);
    found.comment = at + strcspn(at, "#;");
    found.words = words_of(at, (size_t)(found.comment - at));
    return found;
}

// "Miss a turn: 6, 14", or a table's "miss a turn,6,".
static parts words_first(const char *row) {
    size_t length = strcspn(row, "=:" INI_CELL_MARKS);
    parts found = {.squares = after_mark(row + length), .words = words_of(row, length)};
    // In a table, "back 3,9,6" may be a square and where it leads.
    bool is_list = strchr("=:", *board_words_after_blanks(row + length)) != NULL;
    const char *at = found.squares;
    while ((is_list || !found.count) && board_words_take_number(&at).text[0]) {
        found.count++;
        at += strspn(at, INI_BLANKS ",");
    }
    found.comment = at;
    found.count = ini_line_is_empty(at) ? found.count : 0;
    return found;
}

static parts parts_of(const board_contents *into, const char *row) {
    parts found = square_first(row);
    if (found.count && into->header && into->table.mark && into->table.columns > 2) {
        const char *cells[TABLE_MOST_COLUMNS];
        phrase whole = found.words;
        board_table_cut(whole.text, into->table.mark, 0, cells);
        found.words = phrase_of("%s", cells[0]); // the rest is notes
        found.comment = into->table.mark == ';' ? "" : found.comment;
    }
    return found.count ? found : words_first(row);
}

static bool next_special(const parts *row, const char **at, snl_special *special, problem *why) {
    int square = 0;
    if (!board_words_square(board_words_take_number(at), &square, why)) {
        return false;
    }
    *at += strspn(*at, INI_BLANKS ",");
    // In "12, 3, back" the 3 is a cell of its own, and may be a square.
    const char *rest = row->words.text;
    bool has_cell =
        board_words_take_number(&rest).text[0] && *rest && strchr(INI_CELL_MARKS, *rest);
    *special = special_from_words(square, has_cell ? "" : row->words.text);
    return special->kind ||
           problem_set(why, NULL, 0,
                       tr("\"%s\" is not a special for square %d; write miss a turn, throw again, "
                          "forward 3, back 3 or back to start, or put the words under [labels]"),
                       value_excerpt(row->words.text).text, square);
}

bool board_specials_is_row(const board_contents *into, const char *row) {
    parts found = parts_of(into, row);
    const char *at = found.squares;
    snl_special special;
    problem ignored;
    return found.count && next_special(&found, &at, &special, &ignored);
}

static bool has_word(const char *text, const char *const *words) {
    while (*text) {
        if (value_find(board_words_next_word(&text).text, words) >= 0) {
            return true;
        }
    }
    return false;
}

bool board_specials_is_meant(const char *row) {
    static const char *const telling[] = {"miss", "skip", "turn", "again", "forward", "back", NULL};
    parts found = square_first(row);
    return found.count && has_word(found.words.text, telling);
}

bool board_specials_is_header(const char *row, board_table *table) {
    static const char *const squares[] = {"square", "number", "space", NULL};
    static const char *const specials[] = {"special", "action", "effect", "instruction", NULL};
    char mark = row[strcspn(row, INI_CELL_MARKS)];
    if (!mark || value_first_digit(row) || board_table_read_header(row, table)) {
        return false;
    }
    char *copy = alloc_text(row + (*row == mark));
    const char *cells[TABLE_MOST_COLUMNS];
    *table = (board_table){.mark = mark, .columns = board_table_cut(copy, mark, 0, cells)};
    bool is_header = ((has_word(cells[0], squares) && has_word(cells[1], specials)) ||
                      (has_word(cells[1], squares) && has_word(cells[0], specials)));
    free(copy);
    return is_header;
}

static bool pass_comment(board_contents *into, int line, const char *comment, problem *why) {
    const char *rest = comment + strspn(comment, ";" INI_BLANKS);
    if (board_specials_is_row(into, rest) || special_from_words(0, rest).kind ||
        ini_format_is_setting(ini_format_of(into->file), rest)) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" follows a special; give it a line of its own, or begin a "
                              "comment with #"),
                           value_excerpt(rest).text);
    }
    board_check_comment(into, line, comment);
    return true;
}

bool board_specials_take(board_contents *into, const ini_entry *row, problem *why) {
    parts given = parts_of(into, row->text);
    if (!given.count) {
        return problem_set(why, NULL, 0,
                           tr("\"%s\" is not a special; write a square and what happens there, as "
                              "in \"6 = miss a turn\""),
                           value_excerpt(row->text).text);
    }
    const char *at = given.squares;
    for (int i = 0; i < given.count; i++) {
        board_special taken = {.line = row->line};
        if (!next_special(&given, &at, &taken.is, why)) {
            return false;
        }
        into->specials = alloc_grow(into->specials, &into->specials_capacity,
                                    into->special_count + 1, sizeof taken);
        into->specials[into->special_count++] = taken;
    }
    if (into->header && into->table.mark && into->table.columns > 2) {
        const char *cells[TABLE_MOST_COLUMNS];
        char *copy = alloc_text(row->text + strspn(row->text, INI_CELL_MARKS));
        for (int i = 2, count = board_table_cut(copy, into->table.mark, 0, cells); i < count; i++) {
            board_comments_add(into, row->line, cells[i]);
        }
        free(copy);
    }
    return *given.comment != ';' || pass_comment(into, row->line, given.comment, why);
}

void board_specials_write(const snl_board *board, buffer *out) {
    snl_board_plan plan = snl_board_plan_of(board);
    if (plan.special_count) {
        ini_write_section(out, "specials");
    }
    for (size_t i = 0; i < plan.special_count; i++) {
        snl_special special = plan.specials[i];
        buffer_printf(out, "%d = %s\n", special.square, special_spelling(special).text);
    }
}
