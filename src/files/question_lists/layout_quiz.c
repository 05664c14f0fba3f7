// A quiz as it is typed: questions, lettered choices, and a key that is a star, a tick, an answer
// line or a list at the end. Moodle's Aiken is one, and so are lines that begin "Q:" and "A:".
#include "list_layouts.h"

#include "alloc.h"
#include "answer_key.h"
#include "list_marks.h"
#include "quiz_lines.h"
#include "table_header.h"
#include "utf8.h"
#include "value.h"

#include <string.h>

enum { MOST_CHOICES = 10 };

typedef struct quiz_item {
    int line;
    uint32_t number;
    buffer text, key, explanation;
    buffer choices[MOST_CHOICES];
    uint32_t labels[MOST_CHOICES];
    int count;
    unsigned ticked, bold;  // choices, as bits
    bool has_named_answers; // its choices came from lines such as "Wrong: 30"
    bool is_title;
    const char *fault;
} quiz_item;

typedef struct quiz {
    const text_line *lines;
    size_t line_count, at;
    quiz_item *items;
    size_t count, capacity;
    size_t listed_from; // the first item that no list of answers has covered
    bool is_doubtful;   // something was taken for a key on its shape alone
    bool has_lettered_lines, has_numbered_choices;
} quiz;

static const char *line_at(const quiz *in, size_t index) {
    return index < in->line_count ? in->lines[index].text : "";
}

static quiz_choice choice_at(const quiz *in, size_t index) {
    return quiz_choice_of(line_at(in, index));
}

static quiz_item *begin_item(quiz *in, int line) {
    in->items = alloc_grow(in->items, &in->capacity, in->count + 1, sizeof *in->items);
    in->items[in->count] = (quiz_item){.line = line};
    return &in->items[in->count++];
}

static void add_line(buffer *to, const char *text) {
    buffer_add(to, to->length ? "\n" : "");
    buffer_add(to, text);
}

static bool follows(const quiz_choice *choice, const quiz_choice *first, int place) {
    return choice->text &&
           (first->label ? label_has_place(choice->label, place) &&
                               label_is_digit(choice->label) == label_is_digit(first->label)
                         : !choice->label);
}

// Numbers and bullets begin questions too, so a run of them needs a sign that these are choices.
static bool begins_choices(const quiz *in, size_t index) {
    quiz_choice first = choice_at(in, index);
    if (!index || !follows(&first, &first, 0)) {
        return false;
    }
    bool is_keyed = first.is_ticked, asks = text_asks(first.text);
    int count = 1;
    for (quiz_choice next; count <= MOST_CHOICES; count++) {
        next = choice_at(in, index + (size_t)count);
        if (!follows(&next, &first, count) ||
            (label_is_digit(first.label) && next.style != first.style)) {
            break;
        }
        is_keyed |= next.is_ticked || in->lines[index + (size_t)count].is_bold;
        asks &= text_asks(next.text);
    }
    if (first.label && !label_is_digit(first.label)) {
        // Statements with Roman numbers are part of the question, when choices follow them.
        for (size_t i = 0; first.label == 'i' && i < 2; i++) {
            if (choice_at(in, index + (size_t)count + i).label == 'a') {
                return false;
            }
        }
        quiz_choice after_wrap = choice_at(in, index + 2);
        return count > 1 || (!choice_at(in, index + 1).text && follows(&after_wrap, &first, 1) &&
                             after_wrap.style == first.style);
    }
    const char *stem = line_at(in, index - 1);
    line_mark number = mark_number(stem);
    is_keyed |= in->lines[index].is_bold ||
                quiz_named_line(line_at(in, index + (size_t)count)).role == COLUMN_ANSWER;
    if (count < 2 || count > MOST_CHOICES || asks) {
        return false;
    }
    return first.label && number.rest ? is_keyed || number.style != first.style
                                      : is_keyed && (number.rest || text_ends_sentence(stem) ||
                                                     in->lines[index - 1].is_title);
}

static void add_choice(quiz_item *item, const char *text, size_t length, bool is_ticked) {
    if (item->count == MOST_CHOICES) {
        return; // those that are kept already pass the limit
    }
    buffer_add_bytes(&item->choices[item->count], text, length);
    item->ticked |= (unsigned)is_ticked << item->count;
    item->count++;
}

static void read_choices(quiz *in, quiz_item *item) {
    quiz_choice first = choice_at(in, in->at);
    bool is_lettered = first.label && !label_is_digit(first.label);
    in->has_numbered_choices |= label_is_digit(first.label);
    in->has_lettered_lines |= is_lettered && in->lines[in->at].number != item->line;
    for (; in->at < in->line_count && item->count < MOST_CHOICES; in->at++) {
        quiz_choice choice = choice_at(in, in->at);
        quiz_choice next = choice_at(in, in->at + 1);
        // A question may begin like a choice: "E. coli is".
        if (item->count > 1 && next.label && label_has_place(next.label, 0) &&
            next.style == first.style && begins_choices(in, in->at + 1)) {
            return;
        }
        bool is_alike = choice.text && choice.style == first.style &&
                        label_is_digit(choice.label) == label_is_digit(first.label);
        if (follows(&choice, &first, item->count) && (is_lettered || is_alike)) {
            item->labels[item->count] = choice.label;
            item->bold |= (unsigned)in->lines[in->at].is_bold << item->count;
            add_choice(item, choice.text, choice.length, choice.is_ticked);
        } else if (is_lettered && is_alike) {
            item->fault = TR_LATER("the choices of this question are not lettered in order");
        } else if (is_lettered && item->count && follows(&next, &first, item->count) &&
                   !mark_number(line_at(in, in->at)).rest) {
            buffer_printf(&item->choices[item->count - 1], " %s", line_at(in, in->at));
        } else {
            return;
        }
    }
}

static answer_key key_of(const quiz_item *item, const char *cell) {
    answer_key key = {.cell = cell, .count = item->count};
    for (int i = 0; i < item->count; i++) {
        key.choices[i] = buffer_text(&item->choices[i]);
        key.labels[i] = item->labels[i];
    }
    return key;
}

static uint64_t by_label(const quiz_item *item, const char *cell) {
    answer_key key = key_of(item, cell);
    return answer_key_read(&key,
                           label_is_digit(item->labels[0]) ? KEYED_BY_NUMBER : KEYED_BY_LETTER);
}

static uint64_t by_text(const quiz_item *item, const char *cell) {
    answer_key key = key_of(item, cell);
    return answer_key_read(&key, KEYED_BY_TEXT);
}

static bool has_answer_word(const char *name, const char *end) {
    for (size_t length; name < end; name += length + 1) {
        length = strcspn(name, " :");
        if (heading_role(name, length) == COLUMN_ANSWER) {
            return true;
        }
    }
    return false;
}

// A name that is not known may be the answer's when what follows it is one of the choices, or when
// it comes again and again.
static column_role role_below(quiz *in, const quiz_item *item, const named_line *named) {
    if (named->role != COLUMN_UNUSED || !named->value || !*named->value || item->key.length ||
        item->ticked || begins_choices(in, in->at + 1) ||
        quiz_named_line(line_at(in, in->at + 1)).role == COLUMN_ANSWER) {
        return named->role;
    }
    const char *line = line_at(in, in->at);
    if (item->count) {
        bool fits = by_label(item, named->value) || by_text(item, named->value);
        in->is_doubtful |= fits && !has_answer_word(line, named->value);
        return fits ? COLUMN_ANSWER : COLUMN_UNUSED;
    }
    size_t length = (size_t)(named->value - line);
    bool comes_again = strncmp(line, line_at(in, in->at + 2), length) == 0 ||
                       (in->at > 2 && strncmp(line, line_at(in, in->at - 2), length) == 0);
    if (!comes_again || text_asks(line) || strncmp(line, line_at(in, in->at - 1), length) == 0) {
        return COLUMN_UNUSED;
    }
    in->is_doubtful = true;
    return COLUMN_ANSWER;
}

static void take_named_answer(quiz_item *item, const char *text, bool is_right) {
    if (!item->has_named_answers && item->count) {
        item->fault = TR_LATER("this question has more than one answer line; keep one");
        return;
    }
    if (item->key.length) {
        add_choice(item, item->key.bytes, item->key.length, true);
        buffer_free(&item->key);
    }
    item->has_named_answers = true;
    add_choice(item, text, strlen(text), is_right);
}

// Returns whether there were any.
static bool read_named_lines(quiz *in, quiz_item *item) {
    size_t first = in->at;
    for (; in->at < in->line_count; in->at++) {
        named_line named = quiz_named_line(line_at(in, in->at));
        column_role role = role_below(in, item, &named);
        if (!role && named.value && item->count && !item->key.length && !item->ticked &&
            quiz_named_line(line_at(in, in->at + 1)).role == COLUMN_ANSWER) {
            continue; // "Points: 2", between the choices and their key
        }
        if (role == COLUMN_UNUSED || role == COLUMN_QUESTION ||
            quiz_lists_answers(line_at(in, in->at), line_at(in, in->at + 1))) {
            break;
        }
        if (!*named.value && in->at + 1 < in->line_count && !in->lines[in->at + 1].after_gap &&
            !mark_number(line_at(in, in->at + 1)).rest) {
            named.value = line_at(in, ++in->at);
        }
        if (role == COLUMN_EXPLANATION) {
            add_line(&item->explanation, named.value);
        } else if (role == COLUMN_WRONG || item->key.length || item->has_named_answers) {
            take_named_answer(item, named.value, role != COLUMN_WRONG);
        } else if (named.value[strspn(named.value, "_. ")]) {
            buffer_add(&item->key, named.value);
        }
    }
    return in->at > first;
}

static quiz_item *item_numbered(quiz *in, size_t *from, uint32_t number) {
    for (; *from < in->count; ++*from) {
        if (in->items[*from].number == number) {
            return &in->items[(*from)++];
        }
    }
    return NULL;
}

// "1. B", on lines of their own or several to a line. Returns how many there are, which is 0 when
// they are not answers to the questions above. Only if `takes` does it change anything.
static size_t follow_answer_list(quiz *in, size_t index, const char *text, bool is_named,
                                 bool takes) {
    size_t from = in->listed_from, found = 0, fitting = 0, asking = 0;
    buffer answer = {0};
    for (uint32_t number; (number = quiz_next_answer(&text, &answer));) {
        quiz_item *item = item_numbered(in, &from, number);
        if (!item || (!*text && begins_choices(in, index + 1))) {
            break;
        }
        const char *key = buffer_text(&answer);
        found++;
        asking += text_asks(key);
        fitting +=
            item->count && (by_label(item, key) || by_text(item, key) || mark_label(key).rest);
        if (takes && !item->key.length) {
            buffer_add(&item->key, key);
        }
        if (!*text) {
            text = line_at(in, ++index);
            in->at = takes ? index : in->at;
        }
    }
    buffer_free(&answer);
    bool is_whole = found > 1 && from == in->count && !asking;
    in->is_doubtful |= takes && !is_named && !fitting;
    return is_named || 2 * fitting > found || is_whole ? found : 0;
}

// Below a heading in any words, on the heading's own line, or with no heading.
static bool read_answer_list(quiz *in) {
    const char *line = line_at(in, in->at);
    if (in->listed_from == in->count || !in->items[in->count - 1].number) {
        return false;
    }
    named_line named = quiz_named_line(line);
    bool is_named = quiz_lists_answers(line, line_at(in, in->at + 1));
    const char *starts[] = {line, named.value ? named.value : "", line_at(in, in->at + 1)};
    size_t first = in->listed_from;
    while (!in->items[first].number) {
        first++;
    }
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        size_t index = in->at + (i == 2);
        if (quiz_first_number(starts[i]) == in->items[first].number &&
            (i < 2 || (!text_asks(line) && !mark_number(line).rest)) &&
            follow_answer_list(in, index, starts[i], is_named, false)) {
            size_t before = in->at;
            follow_answer_list(in, index, starts[i], is_named, true);
            in->at = in->at > before ? in->at : index + 1;
            in->listed_from = in->count;
            return true;
        }
    }
    return false;
}

// Automatic letters are lost in a paste, and leave the choices as plain lines below the question.
static void find_bare_choices(quiz_item *item) {
    quiz_item parted = {0};
    const char *rest = strchr(buffer_text(&item->text), '\n');
    for (const char *at = rest; at; at = strchr(at + 1, '\n')) {
        add_choice(&parted, at + 1, strcspn(at + 1, "\n"), false);
    }
    const char *key = buffer_text(&item->key);
    bool are_choices = parted.count > 1 && !text_asks(item->text.bytes) &&
                       (by_text(&parted, key) || by_label(&parted, key));
    for (int i = 0; i < parted.count; i++) {
        if (are_choices) {
            add_choice(item, buffer_text(&parted.choices[i]), parted.choices[i].length, false);
        }
        buffer_free(&parted.choices[i]);
    }
    if (are_choices) {
        item->text.length = (size_t)(rest - item->text.bytes);
        item->text.bytes[item->text.length] = '\0';
    } else if (rest && mark_label(phrase_of("%.8s)", key).text).rest && text_script(key)) {
        item->fault = TR_LATER("the answer is none of the choices; give its letter");
    }
}

static bool begins_question(const quiz *in, size_t index) {
    const char *line = line_at(in, index);
    return mark_number(line).rest || in->lines[index].is_title ||
           quiz_named_line(line).role == COLUMN_QUESTION;
}

static void read_item(quiz *in) {
    const text_line *first = &in->lines[in->at++];
    quiz_item *item = begin_item(in, first->number);
    line_mark number = mark_number(first->text);
    named_line named = quiz_named_line(first->text);
    bool is_begun = number.rest || named.role == COLUMN_QUESTION;
    item->number = number.value;
    buffer_add(&item->text, number.rest ? number.rest : is_begun ? named.value : first->text);
    for (; in->at < in->line_count; in->at++) {
        if (begins_choices(in, in->at)) {
            read_choices(in, item);
            read_named_lines(in, item);
            return;
        }
        if (read_named_lines(in, item)) {
            // With no "Q:" above it, "A:" may be anything.
            const char *name_end = line_at(in, in->at - 1);
            utf8_next(&name_end);
            in->is_doubtful |= !is_begun && *name_end == ':';
            if (!item->count && item->key.length) {
                find_bare_choices(item);
            }
            return;
        }
        const char *line = line_at(in, in->at);
        bool is_parted = in->lines[in->at].after_gap && item->text.length &&
                         !(is_begun && begins_choices(in, in->at + 1));
        // With no numbers to go by, a line that has no end to it, at the very top, is a title.
        bool is_below_title = in->count == 1 && !is_begun && !text_ends_sentence(first->text) &&
                              text_asks(line) && first == &in->lines[in->at - 1];
        if (begins_question(in, in->at) || is_parted || is_below_title ||
            quiz_lists_answers(line, line_at(in, in->at + 1)) ||
            (!is_begun && text_asks(buffer_text(&item->text)) && text_asks(line))) {
            break;
        }
        add_line(&item->text, line);
    }
    if (!is_begun && !text_asks(buffer_text(&item->text))) {
        item->is_title = first->is_title || in->count == 1 || item[-1].is_title;
        item->fault = item->is_title ? NULL
                                     : TR_LATER("this line is part of no question; number it, or "
                                                "remove it");
    }
}

// Chinese and Japanese tests give the key in the question's own brackets: "…（B）".
static void find_key_in_brackets(quiz_item *item) {
    char *text = item->text.bytes;
    size_t closing = text ? mark_at_end(text, ")|）|)。|）。|") : 0;
    for (size_t back = 2; closing && back < 10 && back + closing < item->text.length; back++) {
        char *open = text + item->text.length - closing - back;
        size_t opening = mark_at(open, "(|（|");
        phrase key = phrase_of("%.*s", opening && back > opening ? (int)(back - opening) : 0,
                               open + opening);
        if (opening && !label_is_digit(item->labels[0]) && by_label(item, key.text)) {
            buffer_add(&item->key, key.text);
            *open = '\0';
            item->text.length = (size_t)(open - text);
            return;
        }
    }
}

// What is sure becomes plain letters. What could be a label or a choice's own text stays as it is.
static void settle_key(quiz_item *item) {
    if (!item->key.length && !item->ticked) {
        item->ticked = item->bold == (1U << item->count) - 1 ? 0 : item->bold;
    }
    if (!item->key.length && !item->ticked) {
        find_key_in_brackets(item);
    }
    const char *key = buffer_text(&item->key);
    uint64_t right = by_label(item, key);
    uint64_t texts = by_text(item, key);
    line_mark label = mark_label(key);
    for (int i = 0; i < item->count && !texts && label.rest; i++) {
        // "B) Paris", which may go on to say why, but must not name another choice.
        uint64_t named = by_text(item, label.rest);
        if (item->labels[i] == label.value && (named ? named >> i & 1 : !right)) {
            right = 1U << i;
        }
    }
    if (*key && item->ticked && item->ticked != right && item->ticked != texts) {
        item->fault =
            TR_LATER("the marked choice is not the one that the answer gives; change one");
    } else if (*key && !right && !texts) {
        item->fault = TR_LATER("the answer is none of the choices; give its letter");
    } else if (item->ticked || (right && !texts)) {
        right = item->ticked ? item->ticked : right;
        buffer_free(&item->key);
        for (int i = 0; i < item->count; i++) {
            if (right >> i & 1) {
                buffer_printf(&item->key, "%s%c", item->key.length ? ", " : "",
                              (label_is_digit(item->labels[0]) ? '1' : 'A') + i);
            }
        }
    } else if (!*key && !item->fault) {
        item->fault = TR_LATER("no choice is marked as right; put a star before it, or add a line "
                               "such as \"Answer: B\"");
    }
}

// "Answers: B, A, C" below the last question is not its own, when no other has an answer.
static void share_last_key(quiz *in) {
    quiz_item *last = NULL;
    size_t others = 0;
    for (quiz_item *item = in->items; in->count && item < in->items + in->count; item++) {
        if (item->ticked || (last && (item->key.length || item->count || item->number))) {
            return;
        }
        others += !last && !item->key.length && (item->count || item->number);
        last = item->key.length ? item : last;
    }
    if (!last || !others) {
        return;
    }
    const char *marks = last->count ? ",; " : ",;";
    size_t keys = 0;
    for (const char *at = last->key.bytes; *(at += strspn(at, marks)); at += strcspn(at, marks)) {
        keys++;
    }
    in->is_doubtful |= keys > 1 || last + 1 < in->items + in->count;
    if (keys == others + 1) {
        buffer all = last->key;
        last->key = (buffer){0};
        const char *at = all.bytes;
        for (quiz_item *item = in->items; item <= last; item++) {
            if (item->count || item->number || item == last) {
                at += strspn(at, marks);
                buffer_add_bytes(&item->key, at, strcspn(at, marks));
                at += strcspn(at, marks);
            }
        }
        buffer_free(&all);
    }
}

static void put_item(cell_grid *grid, quiz_item *item) {
    buffer *cells[QUIZ_CHOICES + MOST_CHOICES] = {&item->text, &item->key, &item->explanation};
    for (int i = 0; i < QUIZ_CHOICES + item->count; i++) {
        buffer *cell = i < QUIZ_CHOICES ? cells[i] : &item->choices[i - QUIZ_CHOICES];
        cell_grid_put(grid, i, buffer_text(cell), cell->length);
        buffer_free(cell);
    }
    grid->open.is_title = item->is_title;
    grid->open.fault = item->fault;
    cell_grid_end_row(grid, item->line);
}

laid_out layout_as_quiz(const list_text *text) {
    list_text pieces = quiz_lines_of(text);
    quiz in = {.lines = pieces.lines, .line_count = pieces.count};
    while (in.at < in.line_count && in.count <= GRID_ROWS) {
        if (!read_answer_list(&in)) {
            read_item(&in);
        }
    }
    share_last_key(&in);
    laid_out made = {.has_numbered_choices = in.has_numbered_choices};
    size_t keyed = 0, questions = 0;
    for (size_t i = 0; i < in.count; i++) {
        quiz_item *item = &in.items[i];
        if (item->count) {
            settle_key(item);
        }
        keyed += item->key.length > 0;
        questions += !item->is_title;
        put_item(&made.grid, item);
    }
    made.fit = keyed ? (in.is_doubtful || 2 * keyed < questions || in.count - questions > keyed + 1
                            ? FIT_MAYBE
                            : FIT_SURE)
               : in.has_lettered_lines ? FIT_MAYBE
                                       : FIT_NONE;
    free(in.items);
    list_text_free(&pieces);
    return made;
}
