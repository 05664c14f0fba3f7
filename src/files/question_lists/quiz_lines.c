#include "quiz_lines.h"

#include "alloc.h"
#include "list_marks.h"
#include "table_header.h"
#include "utf8.h"
#include "value.h"

#include <string.h>

#define TICKS "✔️|✓|✔|✅|☑|☒|√|[x]|[X]|(x)|(*)|*|"
#define EMPTY_BOXES "[ ]|[]|( )|☐|□|"

// " *", " ✓" or " (correct)".
static size_t tick_at_end(const char *text) {
    size_t length = mark_at_end(text, "✔️|✓|✔|✅|(*)|(+)|←|*|");
    const char *open = strrchr(text, '(');
    if (!length && open && mark_at_end(open, ")|") &&
        heading_says_right(open + 1, strlen(open) - 2)) {
        length = strlen(open);
    }
    return length < strlen(text) ? length : 0;
}

quiz_choice quiz_choice_of(const char *line) {
    line_mark bullet = mark_bullet(line).rest ? mark_bullet(line) : mark_dash(line);
    const char *at = bullet.rest ? bullet.rest : line;
    size_t tick = mark_at(at, TICKS "+|");
    size_t box = mark_at(at, EMPTY_BOXES);
    line_mark label = mark_label(text_after_blanks(at + tick + box));
    if (!label.rest && !bullet.rest && !box && (!tick || strchr("*+", *at))) {
        return (quiz_choice){0};
    }
    tick = !label.rest && *at == '+' ? 0 : tick;
    const char *text = label.rest ? label.rest : text_after_blanks(at + tick + box);
    // "* b) Mercury" is starred, and so is "+ Mercury" among minuses. Were they only bullets, every
    // choice would have one.
    bool is_starred = bullet.value == '+' || (bullet.value == '*' && label.rest);
    size_t inner =
        label.rest && text[0] && text[1] ? mark_at(text, "✔️|✓|✔|✅|[x]|*|") : 0;
    size_t last = tick_at_end(text + inner);
    if ((inner ? *text == '*' : tick && *at == '*') && last == 1) {
        return (quiz_choice){inner ? text : at, strlen(inner ? text : at), label.value, label.style,
                             false}; // in italics
    }
    text = text_after_blanks(text + inner);
    size_t length = strlen(text) > last ? strlen(text) - last : strlen(text);
    return (quiz_choice){text, length, label.value, label.style,
                         tick || inner || last || is_starred};
}

// A single letter is a name only before a colon or a number: "A:", "R2.", but not "A." or "r = 2".
static column_role role_of_name(const char *line, const char *end, bool has_colon) {
    const char *after = line;
    uint32_t letter = utf8_lower(utf8_next(&after));
    const char *digits_end = value_after_digits(after);
    if (text_after_blanks(digits_end) < end) {
        return heading_role(line, (size_t)(end - line));
    }
    char initial[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(letter == UTF8_INVALID ? ' ' : letter, initial);
    bool is_name = has_colon || (digits_end > after && *text_after_blanks(end) != '=');
    return !is_name                               ? COLUMN_UNUSED
           : mark_at(initial, "q|p|f|в|س|问|問|") ? COLUMN_QUESTION
           : mark_at(initial, "a|r|о|ج|答|답|")   ? COLUMN_ANSWER
                                                  : COLUMN_UNUSED;
}

named_line quiz_named_line(const char *line) {
    enum { LONGEST = 48 };
    line = text_after_blanks(line + mark_at(line, "✅|✔️|✓|✔|→|👉|- |【|"));
    size_t said = mark_at(line, "The correct answer is |The answer is |");
    if (said) {
        return (named_line){COLUMN_ANSWER, line + said};
    }
    for (const char *at = line; *at && at - line < LONGEST; utf8_next(&at)) {
        size_t colon = mark_at(at, ":|：|】|");
        size_t length = colon ? colon : mark_at(at, "=|. |.\t|) | - | – | — |");
        if (!length || at == line) {
            continue;
        }
        column_role role = role_of_name(line, at, colon);
        const char *value = text_after_blanks(at + length);
        value = text_after_blanks(value + mark_at(value, ":|：|"));
        if (role == COLUMN_QUESTION || role == COLUMN_ANSWER || role == COLUMN_WRONG ||
            role == COLUMN_EXPLANATION) {
            return (named_line){role, value};
        }
        const char *digit = value_first_digit(line);
        if (colon) {
            return (named_line){COLUMN_UNUSED, digit && digit < at ? NULL : value};
        }
    }
    return (named_line){0};
}

uint32_t quiz_first_number(const char *text) {
    line_mark marked = mark_number(text);
    uint32_t number = 0;
    for (int digit, i = 0; i < 5 && (digit = utf8_digit(utf8_next(&text))) >= 0; i++) {
        number = number * 10 + (uint32_t)digit;
    }
    return marked.rest ? marked.value : number;
}

// What follows "2.", "2 -" or the 2 of "2B"; or NULL.
static const char *after_entry_number(const char *text) {
    const char *rest = mark_number(text).rest;
    const char *digits_end = value_after_digits(text);
    if (rest || digits_end == text) {
        return rest;
    }
    const char *at = text_after_blanks(digits_end);
    size_t sign = mark_at(at, "-|–|—|:|：|=|");
    const char *peek = rest = text_after_blanks(at + sign);
    uint32_t label = label_fold(utf8_next(&peek));
    bool is_label =
        label_place(label) >= 0 && !label_is_digit(label) && !letter_script(utf8_next(&peek));
    return sign || is_label ? rest : NULL;
}

uint32_t quiz_next_answer(const char **text, buffer *answer) {
    uint32_t number = quiz_first_number(*text);
    const char *start = after_entry_number(*text);
    if (!number || !start || !*start) {
        return 0;
    }
    const char *end = start + 1;
    const char *next = end;
    for (; *end; next = ++end) {
        next = text_after_blanks(end + mark_at(end, ",|;|，|；|،|、|"));
        if (next > end && *value_after_digits(next) != *next &&
            quiz_first_number(next) == number + 1 && after_entry_number(next) &&
            *after_entry_number(next)) {
            break;
        }
    }
    answer->length = 0;
    buffer_add_bytes(answer, start, (size_t)(end - start));
    *text = next;
    return number;
}

bool quiz_lists_answers(const char *line, const char *next) {
    named_line named = quiz_named_line(line);
    if (named.value && *named.value) {
        buffer first = {0};
        bool has_several = named.role == COLUMN_ANSWER &&
                           quiz_next_answer(&named.value, &first) == 1 && *named.value;
        buffer_free(&first);
        return has_several;
    }
    return quiz_first_number(next) == 1 && heading_role(line, strlen(line)) == COLUMN_ANSWER;
}

// Where the choice with that place begins, further along the line; or NULL.
static const char *find_choice(const char *text, int place, const quiz_choice *like) {
    for (const char *at = text; *at; utf8_next(&at)) {
        size_t gap = mark_at(at, " |\t|\u3000|？|");
        quiz_choice found =
            gap && !strchr(" \t-+", at[gap]) ? quiz_choice_of(at + gap) : (quiz_choice){0};
        if (found.label && *found.text && label_has_place(found.label, place) &&
            (like ? found.style == like->style &&
                        label_is_digit(found.label) == label_is_digit(like->label)
                  : !label_is_digit(found.label) || found.style == 1)) {
            // A tick between two choices belongs to the nearer, or else to the one before it.
            const char *after_tick = at + gap + mark_at(at + gap, TICKS);
            const char *before = at;
            while (before > text && strchr(" \t", before[-1])) {
                before--;
            }
            if (text_after_blanks(after_tick) - after_tick < at + gap - before) {
                return at + gap;
            }
        }
    }
    return NULL;
}

static const char *find_answer_word(const char *text) {
    for (const char *at = text; (at = strpbrk(at, " \t")); at++) {
        named_line named = strchr(at, ':') ? quiz_named_line(at + 1) : (named_line){0};
        if (named.role == COLUMN_ANSWER && *named.value && named.value - at > 5) {
            return at + 1;
        }
    }
    return NULL;
}

static const char *end_of_piece(const char *piece, const char *next_line, bool is_first) {
    quiz_choice choice = quiz_choice_of(piece);
    quiz_choice below = quiz_choice_of(next_line);
    bool is_choice =
        choice.label && (!label_is_digit(choice.label) || choice.style == 1 || choice.style == ')');
    int place = is_choice ? label_place(choice.label) + 1 : 0;
    if (quiz_named_line(piece).role == COLUMN_ANSWER && !is_choice) {
        return NULL;
    }
    const char *end = NULL;
    if (!below.label || !label_has_place(below.label, place) ||
        (label_is_digit(below.label) && !label_is_digit(choice.label))) {
        end = is_choice ? find_choice(choice.text, place, &choice) : NULL;
        const char *first = !end && (!is_choice || label_is_digit(choice.label))
                                ? find_choice(piece, 0, NULL)
                                : NULL;
        quiz_choice opening = quiz_choice_of(first ? first : "");
        end = first && opening.text && find_choice(opening.text, 1, &opening) ? first : end;
    }
    return end || is_first ? end : find_answer_word(piece);
}

list_text quiz_lines_of(const list_text *text) {
    enum { LONGEST = 2 * QUESTION_LETTERS };
    list_text made = {0};
    buffer copy = {0};
    size_t capacity = 0;
    for (size_t i = 0; i < text->count; i++) {
        text_line line = text->lines[i];
        const char *next = i + 1 < text->count ? text->lines[i + 1].text : "";
        bool is_short = strlen(line.text) < LONGEST;
        for (const char *piece = line.text, *end; piece; piece = end) {
            end = is_short ? end_of_piece(piece, next, piece == line.text) : NULL;
            size_t length = end ? (size_t)(end - piece) : strlen(piece);
            while (end && length && strchr(" \t", piece[length - 1])) {
                length--;
            }
            buffer_add_bytes(&copy, piece, length);
            buffer_add_bytes(&copy, "", 1);
            made.lines = alloc_grow(made.lines, &capacity, made.count + 1, sizeof line);
            line.is_bold &= !end;
            made.lines[made.count++] = line;
            line.after_gap = line.is_title = false;
        }
    }
    made.copy = copy.bytes;
    const char *piece = made.copy;
    for (size_t i = 0; i < made.count; i++, piece += strlen(piece) + 1) {
        made.lines[i].text = made.lines[i].bare = piece;
    }
    return made;
}
