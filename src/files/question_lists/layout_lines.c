// A text's lines, and the layouts in which a cell is a whole line.
#include "list_layouts.h"

#include "alloc.h"
#include "list_marks.h"
#include "list_reading.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

// Works in place. "2**3 + 4**2" has no bold in it. Returns whether the end of the line was bold.
static bool remove_bold(char *text) {
    bool to_the_end = false;
    char *out = text;
    const char *close = NULL;
    for (const char *in = text; *in;) {
        bool opens = !close && in[0] == '*' && in[1] == '*' && in[2] && !strchr(" *", in[2]) &&
                     (out == text || strchr(" \t(|:", out[-1]) || (unsigned char)out[-1] > 127);
        if (in == close || (opens && (close = strstr(in + 2, "**")))) {
            to_the_end = in == close && !in[2];
            close = in == close ? NULL : close;
            in += 2;
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    return to_the_end;
}

static bool is_rule(const char *line) {
    return (!line[strspn(line, "|-: ")] && (strstr(line, "---") || strstr(line, "-|"))) ||
           (strlen(line) > 2 && !line[strspn(line, "=")]);
}

// Dates and scores begin lines too, but they do not count up. A list may begin again from 1, and a
// question may have been taken out of it.
static bool counts_up(const list_text *text) {
    size_t steps = 0, good = 0;
    line_mark last = {0};
    for (size_t i = 0; i < text->count; i++) {
        line_mark found = mark_number(text->lines[i].text);
        if (found.rest && last.rest) {
            steps++;
            good +=
                found.value == last.value + 1 || (found.value == 1 && (good || last.value == 1));
        }
        last = found.rest ? found : last;
    }
    return steps ? 3 * good >= 2 * steps : last.rest && last.value == 1 && text->count <= 2;
}

static void find_bare_lines(list_text *text) {
    text->is_numbered = counts_up(text);
    uint32_t dash = text->count ? mark_dash(text->lines[text->count - 1].text).value : 0;
    for (size_t i = 0; i < text->count && dash; i++) {
        const text_line *line = &text->lines[i];
        bool may_be_title = line->is_title || (!i && text->count > 2 && text_script(line->text));
        dash = mark_dash(line->text).value == dash || may_be_title ? dash : 0;
    }
    for (size_t i = 0; i < text->count; i++) {
        text_line *line = &text->lines[i];
        const char *rest = mark_bullet(line->text).rest;
        rest = !rest && dash ? mark_dash(line->text).rest : rest;
        rest = !rest && text->is_numbered ? mark_number(line->text).rest : rest;
        line->bare = rest ? rest : line->text;
    }
}

list_text list_text_of(const char *whole, int first_line) {
    list_text made = {.whole = whole, .first_line = first_line, .copy = alloc_text(whole)};
    size_t capacity = 0;
    bool after_gap = false;
    char *rest = made.copy;
    for (int number = first_line; rest; number++) {
        char *line = reading_next_line(&rest);
        line += text_after_blanks(line) - line;
        if (!line[strspn(line, ",; \t")] || is_rule(line)) {
            if (made.count && strchr(line, '|')) {
                made.lines[made.count - 1].is_ruled = true;
            }
            after_gap = true;
            continue;
        }
        size_t hashes = strspn(line, "#");
        bool is_title = hashes && line[hashes] == ' ' && (hashes > 1 || !mark_at(line, "# of|"));
        line += is_title ? hashes + 1 : 0;
        bool is_bold = strstr(line, "**") && remove_bold(line);
        made.lines = alloc_grow(made.lines, &capacity, made.count + 1, sizeof *made.lines);
        made.lines[made.count++] = (text_line){.text = line,
                                               .number = number,
                                               .after_gap = after_gap,
                                               .is_bold = is_bold,
                                               .is_title = is_title};
        after_gap = false;
    }
    find_bare_lines(&made);
    return made;
}

void list_text_free(list_text *spent) {
    free(spent->lines);
    free(spent->copy);
    *spent = (list_text){0};
}

static bool is_marked(const text_line *line) {
    return line->bare != line->text;
}

// Whether the line carries on the numbered one above it.
static bool carries_on(const list_text *text, size_t index) {
    const text_line *line = &text->lines[index];
    return !is_marked(line) && !line->is_title &&
           (!line->after_gap || !*text->lines[index - 1].bare);
}

static size_t end_of_item(const list_text *text, size_t first) {
    size_t end = first + 1;
    bool is_numbered = text->is_numbered && is_marked(&text->lines[first]) &&
                       !mark_bullet(text->lines[first].text).rest;
    while (is_numbered && end < text->count && carries_on(text, end)) {
        end++;
    }
    return end;
}

static bool holds_markup(const char *line) {
    const char *tag = strstr(line, "</");
    return (tag && strchr(tag, '>')) || strstr(line, "<br") || strstr(line, "{{c") ||
           mark_at(line, "^ |#Q|[ ]|- [|") || mark_at_end(line, "{}|") ||
           (text_is_ticked(line) && !mark_dash(line).rest);
}

// A column that a spreadsheet saved has quotes round the cells that need them.
static bool is_quoted_column(const list_text *text) {
    for (const char *line = text->whole; *line; line = reading_after_line(line)) {
        if (*line == '"' && quoting_next_cell(line, '\0').opening) {
            return !text->is_numbered;
        }
    }
    return false;
}

static laid_out one_to_a_line(const list_text *text) {
    laid_out made = {.fit = FIT_SURE};
    if (is_quoted_column(text)) {
        made.grid = cell_grid_split(text->whole, text->first_line, '\0', '\0');
        return made;
    }
    size_t marked = 0;
    for (size_t i = 0; i < text->count; i++) {
        marked += is_marked(&text->lines[i]);
    }
    bool is_marked_list = marked > 1 && (text->is_numbered || marked + 1 == text->count);
    buffer cell = {0};
    for (size_t i = 0, end; i < text->count && !made.grid.too_long; i = end) {
        const text_line *first = &text->lines[i];
        end = end_of_item(text, i);
        cell.length = 0;
        for (size_t j = i; j < end; j++) {
            buffer_add(&cell, cell.length ? "\n" : "");
            buffer_add(&cell, text->lines[j].bare);
            made.fit = holds_markup(text->lines[j].bare) ? FIT_MAYBE : made.fit;
        }
        cell_grid_put(&made.grid, 0, buffer_text(&cell), cell.length);
        made.grid.open.is_title =
            !is_marked(first) && !text_asks(first->text) &&
            (first->is_title ? !text_ends_sentence(first->text)
                             : is_marked_list && (!i || !text_ends_sentence(first->text)));
        cell_grid_end_row(&made.grid, first->number);
    }
    buffer_free(&cell);
    return made;
}

static void put_row(cell_grid *grid, const list_text *text, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const char *cell = text->lines[i].bare;
        const char *undashed = i > first ? mark_dash(cell).rest : NULL;
        cell = undashed && text_script(undashed) ? undashed : cell;
        cell_grid_put(grid, (int)(i - first), cell, strlen(cell));
    }
    cell_grid_end_row(grid, text->lines[first].number);
}

// In how many of the ways that tell a question from an answer the two differ, as bits.
static unsigned differences(const char *one, const char *other) {
    size_t length = strlen(one), other_length = strlen(other);
    bool is_number = !*value_after_digits(other);
    bool is_word = !strchr(one, ' '), is_other_word = !strchr(other, ' ');
    return (unsigned)(text_asks(one) && !text_asks(other)) |
           (unsigned)(text_ends_sentence(one) && !text_ends_sentence(other)) << 1 |
           (unsigned)(text_script(one) != text_script(other)) << 2 |
           (unsigned)(is_number && *value_after_digits(one)) << 3 |
           (unsigned)(length > 2 * other_length) << 4 | (unsigned)(2 * length < other_length) << 5 |
           (unsigned)(is_word && !is_other_word) << 6 | (unsigned)(!is_word && is_other_word) << 7;
}

static bool alternates(const list_text *text, size_t first) {
    enum { WAYS = 8 };
    size_t counts[WAYS] = {0};
    size_t pairs = (text->count - first) / 2;
    for (size_t i = first; i + 1 < text->count; i += 2) {
        unsigned found = differences(text->lines[i].bare, text->lines[i + 1].bare);
        for (int way = 0; way < WAYS; way++) {
            counts[way] += found >> way & 1;
        }
    }
    for (int way = 0; way < WAYS; way++) {
        // One pair tells only when it is a question and what has no end to it.
        if (pairs > 1 ? 4 * counts[way] >= 3 * pairs : text->count == 2 && counts[0] && counts[1]) {
            return true;
        }
    }
    return false;
}

static laid_out two_to_a_row(const list_text *text) {
    laid_out made = {0};
    size_t first = text->count % 2 && !alternates(text, 0) && alternates(text, 1);
    size_t marked = 0;
    if (first) {
        put_row(&made.grid, text, 0, 1);
    }
    for (size_t i = first; i < text->count && !made.grid.too_long; i += 2) {
        put_row(&made.grid, text, i, i + 2 < text->count ? i + 2 : text->count);
        marked += i + 1 < text->count && is_marked(&text->lines[i + 1]);
    }
    made.fit = alternates(text, first) && !text->is_numbered && !marked ? FIT_MAYBE : FIT_NONE;
    return made;
}

typedef enum block_start { AT_NUMBERS, AT_GAPS, AT_QUESTIONS } block_start;

static bool begins_block(const list_text *text, size_t index, block_start start) {
    const text_line *line = &text->lines[index];
    return start == AT_NUMBERS ? mark_number(line->text).rest != NULL
           : start == AT_GAPS  ? line->after_gap
                               : text_asks(line->text);
}

static laid_out blocks_from(const list_text *text, block_start start) {
    laid_out made = {0};
    size_t answered = 0, several = 0, blocks = 0, usual = 0, alike = 0;
    for (size_t i = 0, end; i < text->count && !made.grid.too_long; i = end) {
        bool is_closed = false; // by a line that reads as an answer
        for (end = i + 1; end < text->count && !begins_block(text, end, start); end++) {
            const text_line *line = &text->lines[end];
            is_closed |=
                start != AT_NUMBERS || !line->after_gap || (end == i + 1 && !is_marked(line));
        }
        const char *last = text->lines[end - 1].text;
        is_closed = is_closed && !text_asks(last) && *text->lines[i].bare &&
                    (start == AT_NUMBERS ? i || begins_block(text, 0, start)
                                         : start == AT_GAPS || !text_ends_sentence(last));
        put_row(&made.grid, text, i, end);
        blocks++;
        several += end - i > 1;
        answered += is_closed;
        usual = blocks <= 2 ? end - i : usual;
        alike += end - i == usual;
    }
    bool is_regular = start == AT_GAPS && several > 1 && alike == blocks && usual == 2 && answered;
    bool fits = start == AT_NUMBERS ? answered && 4 * answered >= blocks
                                    : is_regular || (answered > 1 && 2 * answered >= blocks);
    made.fit = fits ? FIT_MAYBE : FIT_NONE;
    return made;
}

static laid_out in_blocks(const list_text *text) {
    if (text->is_numbered) {
        return blocks_from(text, AT_NUMBERS);
    }
    laid_out by_gaps = blocks_from(text, AT_GAPS);
    if (by_gaps.fit) {
        return by_gaps;
    }
    laid_out by_questions = blocks_from(text, AT_QUESTIONS);
    bool has_gaps = !by_questions.fit && by_gaps.grid.count > 1;
    cell_grid_free(has_gaps ? &by_questions.grid : &by_gaps.grid);
    return has_gaps ? by_gaps : by_questions;
}

laid_out layout_by_lines(const list_text *text, list_layout layout) {
    return layout == LAYOUT_LINES   ? one_to_a_line(text)
           : layout == LAYOUT_PAIRS ? two_to_a_row(text)
                                    : in_blocks(text);
}
