#include "keyed_lines.h"

#include "alloc.h"
#include "ini.h"
#include "ini_line.h"
#include "quoting.h"
#include "value.h"

#include <string.h>

typedef enum line_key { KEY_NONE, KEY_QUESTION, KEY_ANSWER, KEY_WRONG } line_key;

typedef struct keyed_line {
    line_key key;
    const char *value;
    bool is_short; // "A:", which may as well begin a line of dialogue
} keyed_line;

static keyed_line key_of(const char *text, const char *marks) {
    static const struct {
        const char *word;
        line_key key;
    } keys[] = {{"question", KEY_QUESTION}, {"answer", KEY_ANSWER}, {"right", KEY_ANSWER},
                {"wrong", KEY_WRONG},       {"q", KEY_QUESTION},    {"a", KEY_ANSWER}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!reading_begins_with(text, keys[i].word)) {
            continue;
        }
        const char *mark = text + strlen(keys[i].word);
        mark += strspn(mark, " 0123456789");
        const char *lined_up = mark + strspn(mark, INI_BLANKS);
        mark = *lined_up == '=' || *lined_up == ':' ? lined_up : mark;
        if (*mark && strchr(marks, *mark)) {
            return (keyed_line){keys[i].key, mark + 1 + strspn(mark + 1, INI_BLANKS),
                                !keys[i].word[1]};
        }
    }
    return (keyed_line){KEY_NONE, text, false};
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
    if (!answer && (lines->bare_lines_ask || text[strlen(text) - 1] == '?')) {
        return begin_question(lines, reading_after_bullet(text), line);
    }
    return reading_refuse(lines->reading, line,
                          tr("\"%s\" could be a question or an answer; begin the line with "
                             "\"question =\", \"answer =\" or \"wrong =\""),
                          value_excerpt(text).text);
}

bool keyed_lines_take(keyed_lines *lines, const char *text, int line) {
    keyed_line found = key_of(text, lines->bare_lines_ask ? "=:" : "=:" INI_CELL_MARKS);
    char *value = alloc_text(found.value);
    bool good = true;
    if (found.key == KEY_NONE) {
        good = take_bare_line(lines, value, line);
    } else if (found.key == KEY_QUESTION) {
        quoting_remove(value);
        good = begin_question(lines, value, line);
    } else {
        quoting_remove(value);
        lines->draft.line = lines->draft.line ? lines->draft.line : line;
        draft_add_choice(&lines->draft, value, found.key == KEY_ANSWER);
    }
    free(value);
    return good;
}

bool keyed_lines_end(keyed_lines *lines, bool good) {
    good = good && finish_question(lines);
    draft_free(&lines->draft);
    return good;
}

void keyed_lines_write(const question *written, buffer *out) {
    ini_write_text(out, "question", written->text);
    for (int i = 0; i < written->answer_count; i++) {
        ini_write_text(out, "answer", written->answers[i]);
    }
    for (int i = 0; i < written->wrong_count; i++) {
        ini_write_text(out, "wrong", written->wrong[i]);
    }
}

bool keyed_lines_are_meant(const char *text) {
    bool has_question = false;
    for (const char *line = text; *line; line = reading_after_line(line)) {
        keyed_line found = key_of(line + strspn(line, INI_BLANKS), "=:");
        if (found.key == KEY_ANSWER && line > text && (has_question || !found.is_short)) {
            return true;
        }
        has_question |= found.key == KEY_QUESTION;
    }
    return false;
}

bool keyed_lines_read(list_reading *reading, char *text) {
    keyed_lines lines = {.reading = reading, .bare_lines_ask = true};
    bool good = true;
    for (int number = 1; text && good; number++) {
        const char *line = reading_next_line(&text);
        good = !*line || keyed_lines_take(&lines, line, number);
    }
    return keyed_lines_end(&lines, good);
}
