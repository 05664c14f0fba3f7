#include "keyed_lines.h"

#include "alloc.h"
#include "ini.h"
#include "ini_line.h"
#include "list_marks.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

typedef enum line_key {
    KEY_NONE,
    KEY_QUESTION,
    KEY_ANSWER,
    KEY_WRONG,
    // Format 3 brought these.
    KEY_ANSWER_PICTURE,
    KEY_WRONG_PICTURE,
    KEY_PICTURE,
    KEY_EXPLANATION,
    KEY_ANSWERED,
    KEY_ORDER
} line_key;

typedef struct keyed_line {
    line_key key;
    const char *value;
} keyed_line;

static keyed_line key_of(const char *text) {
    static const struct {
        const char *word;
        line_key key;
    } keys[] = {{"question", KEY_QUESTION},
                {"answer", KEY_ANSWER},
                {"right", KEY_ANSWER},
                {"wrong", KEY_WRONG},
                {"q", KEY_QUESTION},
                {"a", KEY_ANSWER},
                {"answer picture", KEY_ANSWER_PICTURE},
                {"wrong picture", KEY_WRONG_PICTURE},
                {"picture", KEY_PICTURE},
                {"explanation", KEY_EXPLANATION},
                {"answered", KEY_ANSWERED},
                {"order", KEY_ORDER}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!reading_begins_with(text, keys[i].word)) {
            continue;
        }
        const char *mark = text + strlen(keys[i].word);
        mark += strspn(mark, " 0123456789");
        const char *lined_up = mark + strspn(mark, INI_BLANKS);
        mark = *lined_up == '=' || *lined_up == ':' ? lined_up : mark;
        // "picture", a tab and "cuadro" are a question and its answer.
        if (*mark && strchr("=:" INI_CELL_MARKS, *mark) &&
            (keys[i].key <= KEY_WRONG || *mark != '\t')) {
            return (keyed_line){keys[i].key, mark + 1 + strspn(mark + 1, INI_BLANKS)};
        }
    }
    return (keyed_line){KEY_NONE, text};
}

static bool finish_question(keyed_lines *lines) {
    return !lines->draft.line || reading_add(lines->reading, &lines->draft);
}

static bool begin_question(keyed_lines *lines, const char *text, int line) {
    if (!finish_question(lines)) {
        return false;
    }
    lines->draft.line = line;
    buffer_add(&lines->draft.text, text);
    return true;
}

static bool take_bare_line(keyed_lines *lines, char *text, int line) {
    char *answer = strchr(text, '\t');
    if (answer && !strchr(answer + strspn(answer, "\t"), '\t')) {
        *answer++ = '\0';
        quoting_remove(text);
        quoting_remove(answer);
        bool good = begin_question(lines, text, line);
        draft_add_choice(&lines->draft, answer, true);
        return good;
    }
    if (!answer && text[strlen(text) - 1] == '?') {
        const char *rest = mark_number(text).rest ? mark_number(text).rest : mark_bullet(text).rest;
        rest = rest ? rest : mark_dash(text).rest;
        return begin_question(lines, rest ? rest : text, line);
    }
    return reading_refuse(lines->reading, line,
                          tr("\"%s\" could be a question or an answer; begin the line with "
                             "\"question =\", \"answer =\" or \"wrong =\""),
                          value_excerpt(text).text);
}

static void take_choice_picture(keyed_lines *lines, const char *picture, bool is_right) {
    question_draft *draft = &lines->draft;
    int last = draft->count - 1;
    if (lines->after_choice && last < QUESTION_CHOICES && draft->is_right[last] == is_right) {
        buffer_add(&draft->choice_pictures[last], picture);
    } else {
        draft_add_pictured_choice(draft, "", picture, is_right);
    }
}

static bool take_once(keyed_lines *lines, buffer *part, const char *value, int line) {
    if (part->length) {
        return reading_refuse(lines->reading, line,
                              tr("\"%s\" is a second picture or explanation for one question; "
                                 "begin each question with \"question =\""),
                              value_excerpt(value).text);
    }
    buffer_add(part, value);
    return true;
}

static bool take_word(keyed_lines *lines, const char *key, const char *value,
                      const char *const *words, int *index, int line) {
    problem why;
    return value_choice(key, value, words, index, &why) ||
           reading_refuse(lines->reading, line, "%s", why.reason);
}

// A line that belongs to the question above it.
static bool take_part(keyed_lines *lines, line_key key, const char *value, int line) {
    static const char *const orders[] = {"shuffle", "keep", NULL};
    question_draft *draft = &lines->draft;
    draft->line = draft->line ? draft->line : line;
    int index = 0;
    bool good = true;
    switch (key) {
    case KEY_ANSWER_PICTURE:
    case KEY_WRONG_PICTURE: take_choice_picture(lines, value, key == KEY_ANSWER_PICTURE); break;
    case KEY_PICTURE: return take_once(lines, &draft->picture, value, line);
    case KEY_EXPLANATION: return take_once(lines, &draft->explanation, value, line);
    case KEY_ANSWERED:
        good = take_word(lines, "answered", value, answer_manner_names, &index, line);
        draft->manner = (answer_manner)index;
        break;
    case KEY_ORDER:
        good = take_word(lines, "order", value, orders, &index, line);
        draft->keeps_order = index;
        break;
    default: draft_add_choice(draft, value, key == KEY_ANSWER);
    }
    return good;
}

bool keyed_lines_take(keyed_lines *lines, const char *text, int line) {
    keyed_line found = key_of(text);
    // "Order: 3, 1, 2?" was a question before these keys came, and is one still.
    if (found.key > KEY_WRONG && found.key != KEY_EXPLANATION && text[strlen(text) - 1] == '?') {
        found = (keyed_line){KEY_NONE, text};
    }
    char *value = alloc_text(found.value);
    bool good = true;
    if (found.key == KEY_NONE) {
        good = take_bare_line(lines, value, line);
    } else if (found.key == KEY_QUESTION) {
        quoting_remove(value);
        good = begin_question(lines, value, line);
    } else {
        quoting_remove(value);
        good = take_part(lines, found.key, value, line);
    }
    lines->after_choice =
        (found.key == KEY_ANSWER || found.key == KEY_WRONG) && !reading_is_blank(value);
    free(value);
    return good;
}

bool keyed_lines_end(keyed_lines *lines, bool good) {
    good = good && finish_question(lines);
    draft_free(&lines->draft);
    return good;
}

static void write_if_any(buffer *out, const char *key, const char *text) {
    if (text && mark_at_end(text, "?|")) { // bare, the line would be read as a question
        buffer_printf(out, "%s = ", key);
        quoting_add_quoted(out, text);
        buffer_add(out, "\n");
    } else if (text) {
        ini_write_text(out, key, text);
    }
}

void keyed_lines_write(const question *written, buffer *out) {
    ini_write_text(out, "question", written->text);
    write_if_any(out, "picture", written->picture);
    for (int i = 0; i < question_choice_count(written); i++) {
        question_choice each = question_choice_at(written, i);
        ini_write_text(out, each.right ? "answer" : "wrong", each.text);
        write_if_any(out, each.right ? "answer picture" : "wrong picture", each.picture);
    }
    write_if_any(out, "answered", written->manner ? answer_manner_names[written->manner] : NULL);
    write_if_any(out, "order", written->keeps_order ? "keep" : NULL);
    write_if_any(out, "explanation", written->explanation);
}
