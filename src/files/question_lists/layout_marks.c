// The layouts in which a mark parts a line into cells. Each of the marks is also used in ordinary
// writing, so every row says how much it looks like a separator there.
#include "list_layouts.h"

#include "list_marks.h"
#include "table_header.h"
#include "utf8.h"
#include "value.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static char last_of(const char *text) {
    return (char)(*text ? text[strlen(text) - 1] : ' ');
}

// Whether the first is a sum of two numbers, and the second is what it makes.
static bool is_worked_sum(const char *sum, const char *result) {
    static const char *const signs[] = {"+|", "-|−|–|", "×|x|*|·|", "÷|/|:|"};
    char *at, *end;
    double first = strtod(sum, &at);
    const char *sign = text_after_blanks(at);
    for (int i = 0; i < 4 && at > sum; i++) {
        size_t length = mark_at(sign, signs[i]);
        double second = length ? strtod(sign + length, &end) : 0;
        if (length && end > sign + length && (i < 3 || second != 0)) {
            double made = i == 0   ? first + second
                          : i == 1 ? first - second
                          : i == 2 ? first * second
                                   : first / second;
            return fabs(made - strtod(result, &end)) < 1e-9 && end > result && !*end;
        }
    }
    return false;
}

static int open_brackets(const char *text) {
    int depth = 0;
    for (; *text; text++) {
        depth += (strchr("([{", *text) != NULL) - (depth && strchr(")]}", *text));
    }
    return depth;
}

static layout_fit judge_comma(const char *before, const char *after, const char *last, char mark) {
    if (text_asks(before) || last_of(before) == '=') {
        return *after == ' ' && text_ends_sentence(last) ? FIT_MAYBE : FIT_SURE;
    }
    if (open_brackets(before)) {
        return FIT_NONE;
    }
    if (mark == ',' && is_digit(last_of(before)) && is_digit(*after)) {
        return is_worked_sum(before, after)                             ? FIT_SURE
               : text_ends_sentence(last) || last_of(last) == '='       ? FIT_NONE
               : strspn(after, "0123456789") == 3 || strchr(after, ' ') ? FIT_FAINT
                                                                        : FIT_MAYBE;
    }
    bool ends_in_question = text_asks(last) && !text_ends_sentence(before);
    // A spreadsheet puts no space after a mark, as a writer does.
    if (*after != ' ') {
        bool reads_on = strchr(before, ' ') && !text_ends_sentence(before) && *after >= 'a' &&
                        *after <= 'z' && strchr(last, ' ') && text_ends_sentence(last);
        return ends_in_question || reads_on ? FIT_MAYBE : *after ? FIT_SURE : FIT_FAINT;
    }
    return ends_in_question ? FIT_NONE : text_ends_sentence(last) ? FIT_FAINT : FIT_MAYBE;
}

// A tab that only indents a line, or follows its bullet, parts no columns.
static layout_fit judge_tabs(const cell_grid *grid, const cell_row *row) {
    int column = 0;
    while (!*cell_grid_at(grid, row, column)) {
        column++;
    }
    const char *first = text_after_blanks(cell_grid_at(grid, row, column));
    first += *first == '*';
    phrase lead = phrase_of("%.20s%s", first, strchr(".):", last_of(first)) ? "" : " ");
    const char *rests[] = {mark_bullet(lead.text).rest, mark_dash(lead.text).rest,
                           mark_number(lead.text).rest, mark_label(lead.text).rest};
    bool is_lead = last_of(first) == ':' && heading_role(first, strlen(first)) != COLUMN_UNUSED;
    for (int i = 0; i < 4; i++) {
        is_lead |= rests[i] && !*rests[i];
    }
    return row->filled - is_lead > 1 ? FIT_SURE : FIT_NONE;
}

static layout_fit judge_spreadsheet_row(const cell_grid *grid, const cell_row *row, char mark) {
    if (row->count < 2 || mark == '\t') {
        return row->count < 2 ? FIT_NONE : judge_tabs(grid, row);
    }
    const char *last = cell_grid_at(grid, row, row->count - 1);
    layout_fit best = FIT_NONE;
    for (int i = 1; i < row->count; i++) {
        const char *before = cell_grid_at(grid, row, i - 1);
        const char *after = cell_grid_at(grid, row, i);
        layout_fit found =
            row->is_quoted && *after != ' ' ? FIT_SURE : judge_comma(before, after, last, mark);
        best = found > best ? found : best;
        if (open_brackets(before) && !row->is_quoted && !best && !strpbrk(last, ")]}")) {
            best = FIT_FAINT; // the last mark is outside them
        }
    }
    return row->is_quoted && !best ? FIT_MAYBE : best;
}

// A place where a line could be parted. The higher its rank, the likelier; 1 is faint.
typedef struct parting {
    int rank;
    size_t length;
} parting;

static uint32_t letter_before(const char *line, const char *at) {
    while (at > line && at[-1] == ' ') {
        at--;
    }
    while (at > line && ((unsigned char)*--at & 0xC0) == 0x80) {
    }
    return utf8_next(&at);
}

static parting dash_at(const char *line, const char *at, bool in_numbers) {
    size_t length = mark_at(at, "--|-|–|—|");
    bool before = at[-1] == ' ', after = length && at[length] == ' ';
    bool is_long = length > 1;
    if (!length || at[length] == '>' || (!after && !is_long && is_digit(at[length]))) {
        return (parting){0};
    }
    if (in_numbers) {
        bool is_sum = !text_script(line) && !is_worked_sum(line, at + length) && length < 3;
        return (parting){is_sum ? 0 : 1 + (is_long && before), length};
    }
    return (parting){before && after ? 4 + is_long : before || after || is_long ? 3 : 1, length};
}

static parting space_at(const char *line, const char *at) {
    const char *next = text_after_blanks(at);
    size_t length = (size_t)(next - at);
    const char *peek = next;
    uint32_t before = letter_before(line, at), after = utf8_next(&peek);
    if (at[-1] == ' ') {
        return (parting){0};
    }
    bool is_asked = before == '?' || before == 0xFF1F || before == 0x61F;
    if (is_asked && (length || before != '?') && !text_asks(next)) {
        return (parting){text_ends_sentence(next) ? 1 : 5, length};
    }
    if (length > 1) {
        return (parting){text_ends_sentence(next) ? 1 : 4, length};
    }
    int script = letter_script(after);
    if (script && text_script(line) && script != text_script(line) &&
        (length || letter_script(before)) && letter_script(before) != script && !text_asks(next)) {
        return (parting){text_ends_sentence(next) ? 1 : 3, length};
    }
    bool is_last_word = length && !strchr(next, ' ') && !text_ends_sentence(next);
    bool is_only_space = is_last_word && strchr(line, ' ') == at && script && text_script(line);
    return (parting){is_last_word && before == '.' ? 2 : is_only_space, length};
}

static parting sign_at(const char *at, bool in_numbers) {
    size_t length = mark_at(at, "-->|->|=>|→|⇒|➔|↔|::|；|｜|\uF0E0|");
    if (length) {
        return (parting){3, length};
    }
    length = mark_at(at, "/|\\|~|>|_|•|...|…|，|、|،|؛|");
    while (length && strchr("._", *at) && at[length] == *at) {
        length++;
    }
    bool is_spaced = length && at[-1] == ' ' && at[length] == ' ' && !strchr("._", *at);
    return (parting){length && !in_numbers && at[-1] != *at ? 1 + is_spaced : 0, length};
}

static parting parting_at(const char *line, const char *at, list_layout layout) {
    if (layout == LAYOUT_SPACES) {
        return space_at(line, at);
    }
    if ((unsigned char)*at < 128 && (letter_script((uint32_t)*at) || is_digit(*at) || *at == ' ')) {
        return (parting){0};
    }
    const char *after = at;
    utf8_next(&after);
    after = text_after_blanks(after);
    after += *after == '-' || *after == '(';
    uint32_t before = letter_before(line, at);
    bool in_numbers =
        (utf8_digit(before) >= 0 || before == ')') && utf8_digit(utf8_next(&after)) >= 0;
    size_t length;
    switch (layout) {
    case LAYOUT_BARS: return (parting){*at == '|' && at[-1] != '\\' ? 2 : 0, 1};
    case LAYOUT_DASHES: return dash_at(line, at, in_numbers);
    case LAYOUT_EQUALS:
        length = mark_at(at, "=|＝|");
        return (parting){length && at[1] != '>' && !strchr("<>!", at[-1]) ? 2 : 0, length};
    case LAYOUT_COLONS:
        length = mark_at(at, ":|：|");
        return (parting){!length || at[1] == '/' ? 0
                         : !in_numbers           ? 2
                                                 : at[1] == ' ' && at[-1] != ' ',
                         length};
    default: return sign_at(at, in_numbers);
    }
}

static void put_trimmed(cell_grid *grid, int column, const char *text, const char *end) {
    text = text_after_blanks(text);
    while (end > text && end[-1] == ' ') {
        end--;
    }
    buffer cell = {0};
    for (const char *bar; text < end && (bar = memchr(text, '|', (size_t)(end - text)));) {
        buffer_add_bytes(&cell, text, (size_t)(bar - text) - (bar > text && bar[-1] == '\\'));
        buffer_add(&cell, "|");
        text = bar + 1;
    }
    buffer_add_bytes(&cell, text, text < end ? (size_t)(end - text) : 0);
    cell_grid_put(grid, column, buffer_text(&cell), cell.length);
    buffer_free(&cell);
}

// "Answer: Paris" as "Paris".
static const char *after_answer_word(const char *text) {
    size_t length = strcspn(text, ":");
    return text[length] && heading_role(text, length) == COLUMN_ANSWER ? text + length + 1 : text;
}

static int part_at_brackets(cell_grid *grid, const char *line) {
    const char *end = line + strlen(line);
    size_t closing = mark_at_end(line, ")|]|）|】|).|");
    int depth = 1;
    for (const char *at = end - closing; closing && at-- > line + 1;) {
        size_t opening = mark_at(at, "(|[|（|【|");
        depth += (mark_at(at, ")|]|）|】|") > 0) - (opening > 0);
        if (!depth) {
            put_trimmed(grid, 0, line, at);
            put_trimmed(grid, 1, after_answer_word(at + opening), end - closing);
            return 2;
        }
    }
    put_trimmed(grid, 0, line, end);
    return 0;
}

// Parts the line at each of its likeliest places, and returns their rank.
static int part_line(cell_grid *grid, const char *line, list_layout layout) {
    enum { LONGEST = 4 * QUESTION_LETTERS };
    if (layout == LAYOUT_BRACKETS) {
        return part_at_brackets(grid, line);
    }
    line += layout == LAYOUT_BARS && *line == '|';
    const char *end = line + strlen(line);
    const char *second = line;
    if (layout != LAYOUT_BARS || *line != '|') {
        utf8_next(&second);
    }
    int best = 0;
    for (const char *at = second; *at && (layout == LAYOUT_BARS || end - line < LONGEST);
         utf8_next(&at)) {
        int rank = parting_at(line, at, layout).rank;
        best = rank > best ? rank : best;
    }
    int column = 0;
    const char *cell = line;
    for (const char *at = second; best && *at; utf8_next(&at)) {
        parting found = at < cell ? (parting){0} : parting_at(line, at, layout);
        if (found.rank == best) {
            put_trimmed(grid, column++, cell, at);
            cell = at + found.length;
            if (layout == LAYOUT_SPACES && best != 4) {
                cell = after_answer_word(cell);
                break;
            }
        }
    }
    if (cell < end || layout != LAYOUT_BARS) {
        put_trimmed(grid, column, cell, end);
    }
    return best;
}

static layout_fit judge_parted(const cell_grid *grid, const cell_row *row, list_layout layout,
                               int rank) {
    const char *first = cell_grid_at(grid, row, 0);
    const char *last = cell_grid_at(grid, row, row->count - 1);
    if (!rank || row->filled < 2) {
        return FIT_NONE;
    }
    if (layout == LAYOUT_BARS) {
        return text_asks(last) && !text_asks(first) ? FIT_FAINT : FIT_MAYBE;
    }
    bool is_gap = !last[strspn(last, "_.? ")] || mark_at(last, "…|□|☐|？|؟|");
    if (is_gap || last_of(last) == '=' || (text_asks(last) && !text_asks(first)) ||
        (layout == LAYOUT_EQUALS && (strpbrk(first, "_?") || strchr(last, '_')) &&
         !text_asks(first))) {
        return FIT_NONE;
    }
    return rank > 1 ? FIT_MAYBE : FIT_FAINT;
}

// "Plot (3,4)" and "Spell: cat" over and over are not one question with many answers.
static bool has_one_question(const cell_grid *grid) {
    for (size_t i = 1; i < grid->count; i++) {
        if (grid->rows[i].filled != 2 ||
            strcmp(cell_grid_at(grid, &grid->rows[i], 0), cell_grid_at(grid, grid->rows, 0)) != 0) {
            return false;
        }
    }
    return grid->count > 1 && !text_asks(cell_grid_at(grid, grid->rows, 0));
}

static void judge_all(laid_out *made, const size_t counts[], list_layout layout) {
    size_t rows = made->grid.count;
    size_t sure = counts[FIT_SURE];
    size_t likely = sure + counts[FIT_MAYBE];
    size_t possible = likely + counts[FIT_FAINT];
    made->fits_every_row = rows && possible == rows;
    if (layout > LAYOUT_BARS && has_one_question(&made->grid)) {
        made->fit = FIT_NONE;
    } else if (2 * sure > rows) {
        made->fit = FIT_SURE;
    } else if (sure || (likely && 2 * possible >= rows) || (likely > 1 && 4 * likely >= rows)) {
        made->fit = FIT_MAYBE;
    } else if (rows > 1 && possible + (rows > 3) + rows / 10 >= rows) {
        made->fit = FIT_FAINT;
    }
}

// Those that were typed in front of each question. Below headings, a cell is taken as it is.
static void drop_numbers(cell_grid *grid, const list_text *text) {
    bool is_numbered = text->is_numbered && grid->count &&
                       (grid->rows->filled == 1 || mark_number(text->lines->text).rest);
    for (size_t i = 0; i < grid->count && is_numbered; i++) {
        const char *cell = cell_grid_at(grid, &grid->rows[i], 0);
        const char *rest = mark_number(cell).rest;
        grid->starts[grid->rows[i].first] += rest && *rest ? (size_t)(rest - cell) : 0;
    }
}

laid_out layout_by_marks(const list_text *text, list_layout layout) {
    laid_out made = {0};
    cell_grid *grid = &made.grid;
    size_t counts[FIT_SURE + 1] = {0};
    if (layout <= LAYOUT_SEMICOLONS) {
        char mark = "\t,;"[layout - LAYOUT_TABS];
        *grid = cell_grid_split(text->whole, text->first_line, mark, '\0');
        drop_numbers(grid, text);
        for (size_t i = 0; i < grid->count; i++) {
            counts[judge_spreadsheet_row(grid, &grid->rows[i], mark)]++;
        }
    }
    for (size_t i = 0; i < text->count && layout > LAYOUT_SEMICOLONS && !grid->too_long; i++) {
        const text_line *line = &text->lines[i];
        size_t row = grid->count;
        int rank = part_line(grid, line->bare, layout);
        grid->open.is_ruled = line->is_ruled;
        grid->open.is_title = line->is_title && !rank;
        cell_grid_end_row(grid, line->number);
        if (grid->count > row) {
            bool is_boxed =
                layout == LAYOUT_BARS && *line->text == '|' && last_of(line->text) == '|';
            counts[is_boxed ? FIT_SURE : judge_parted(grid, &grid->rows[row], layout, rank)]++;
        }
    }
    judge_all(&made, counts, layout);
    return made;
}
