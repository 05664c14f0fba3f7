#include "list_reading.h"

#include "alloc.h"
#include "ini_line.h"
#include "phrase.h"
#include "utf8.h"
#include "value.h"
#include "wording.h"

#include <stdarg.h>
#include <string.h>

#define WHITE_SPACE " \t\n\r"

void draft_add_choice(question_draft *draft, const char *text, bool is_right) {
    draft_add_pictured_choice(draft, text, "", is_right);
}

void draft_add_pictured_choice(question_draft *draft, const char *text, const char *picture,
                               bool is_right) {
    if (reading_is_blank(text) && reading_is_blank(picture)) {
        return;
    }
    if (draft->count < QUESTION_CHOICES) {
        buffer_add(&draft->choices[draft->count], text);
        if (*picture) {
            buffer_add(&draft->choice_pictures[draft->count], picture);
        }
        draft->is_right[draft->count] = is_right;
    }
    draft->count++;
}

void draft_free(question_draft *spent) {
    buffer_free(&spent->text);
    buffer_free(&spent->picture);
    buffer_free(&spent->explanation);
    for (int i = 0; i < QUESTION_CHOICES; i++) {
        buffer_free(&spent->choices[i]);
        buffer_free(&spent->choice_pictures[i]);
    }
    *spent = (question_draft){0};
}

list_reading reading_begin(const char *path, list_result *result, problem *why) {
    result->questions = question_list_create();
    return (list_reading){.path = path, .result = result, .why = why};
}

static phrase phrase_from(const char *format, va_list values) {
    phrase made;
    format_text(made.text, sizeof made.text, format, values);
    utf8_drop_broken_end(made.text);
    return made;
}

bool reading_refuse(list_reading *reading, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    problem_set(reading->why, reading->path, line, "%s", phrase_from(format, values).text);
    va_end(values);
    return false;
}

void reading_note(list_reading *reading, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    note_list_add(&reading->result->notes, reading->path, line, "%s",
                  phrase_from(format, values).text);
    va_end(values);
}

bool reading_refuse_too_many(list_reading *reading, int line) {
    reading->is_over = true;
    return reading_refuse(reading, line,
                          tr("the list passes the limit of %s questions; split it into several"),
                          wording_grouped(QUESTION_LIST_MOST).text);
}

bool reading_fault(list_reading *reading, int line, const char *text, const char *reason) {
    if (!reading->log) {
        return reading_refuse(reading, line, "%s", reason);
    }
    row_log_add(reading->log, line, reason, value_excerpt(text).text);
    return reading->log->count <= QUESTION_LIST_MOST || reading_refuse_too_many(reading, line);
}

// Line breaks stay. Other control characters become spaces, and the ends are trimmed.
static const char *tidy(buffer *text) {
    if (!text->bytes) {
        return "";
    }
    char *out = text->bytes;
    for (const char *in = text->bytes; *in;) {
        uint32_t letter = utf8_next(&in);
        bool is_space = letter == UTF8_INVALID || utf8_is_no_break_space(letter) ||
                        (letter != '\n' && utf8_is_control(letter));
        while (letter == '\n' && out > text->bytes && out[-1] == ' ') {
            out--;
        }
        out += utf8_encode(is_space ? ' ' : letter, out);
    }
    while (out > text->bytes && strchr(WHITE_SPACE, out[-1])) {
        out--;
    }
    *out = '\0';
    return text->bytes + strspn(text->bytes, WHITE_SPACE);
}

static const char *tidy_or_null(buffer *text) {
    const char *tidied = tidy(text);
    return *tidied ? tidied : NULL;
}

static bool check_length(list_reading *reading, int line, const char *text) {
    reading->bytes += strlen(text);
    if (utf8_length(text) > QUESTION_LETTERS) {
        return reading_refuse(reading, line,
                              tr("\"%s\" passes the limit of %d characters in a question or an "
                                 "answer; shorten it"),
                              value_excerpt(text).text, QUESTION_LETTERS);
    }
    reading->is_over |= reading->bytes > QUESTION_FILE_MOST_BYTES;
    return !reading->is_over ||
           reading_refuse(reading, line, "%s",
                          tr("the questions pass the limit of 16 MiB; split the list"));
}

static bool take_choices(list_reading *reading, question_draft *draft, question *made) {
    for (int i = 0; i < draft->count; i++) {
        const char *text = tidy(&draft->choices[i]);
        if (!check_length(reading, draft->line, text)) {
            return false;
        }
        const char *picture = tidy_or_null(&draft->choice_pictures[i]);
        if (*text || picture) {
            question_add_choice(made, (question_choice){text, picture, draft->is_right[i]});
        }
    }
    return true;
}

static void note_contradiction(list_reading *reading, int line, const question *made) {
    for (int i = 0; i < made->wrong_count; i++) {
        for (int j = 0; j < made->answer_count; j++) {
            if (!made->wrong_pictures[i] && strcmp(made->wrong[i], made->answers[j]) == 0) {
                reading_note(reading, line,
                             tr("\"%s\" is given as both right and wrong; change one of them"),
                             value_excerpt(made->wrong[i]).text);
            }
        }
    }
}

static bool add(list_reading *reading, question_draft *draft) {
    question made = {.text = tidy(&draft->text),
                     .picture = tidy_or_null(&draft->picture),
                     .explanation = tidy_or_null(&draft->explanation),
                     .manner = draft->manner,
                     .keeps_order = draft->keeps_order};
    int line = draft->line;
    if (question_list_count(reading->result->questions) == QUESTION_LIST_MOST) {
        return reading_refuse_too_many(reading, line);
    }
    if (draft->count > QUESTION_CHOICES) {
        return reading_refuse(reading, line,
                              tr("this question passes the limit of %d choices; remove some"),
                              QUESTION_CHOICES);
    }
    if (!*made.text && !made.picture && (made.manner != ANSWER_SPELLED || !draft->count)) {
        return reading_refuse(reading, line, "%s",
                              tr("there is an answer here, but no question; add one"));
    }
    if (!check_length(reading, line, made.text) || !take_choices(reading, draft, &made) ||
        (made.explanation && !check_length(reading, line, made.explanation))) {
        return false;
    }
    if (made.wrong_count && !made.answer_count) {
        return reading_refuse(reading, line,
                              tr("\"%s\" has choices, but no right answer; say which is right"),
                              value_excerpt(made.text).text);
    }
    note_contradiction(reading, line, &made);
    question_list_add(reading->result->questions, &made);
    return true;
}

bool reading_add(list_reading *reading, question_draft *draft) {
    bool added = add(reading, draft);
    if (reading->log && added) {
        row_log_add(reading->log, draft->line, NULL, NULL);
    } else if (reading->log && !reading->is_over) {
        added =
            reading_fault(reading, draft->line, buffer_text(&draft->text), reading->why->reason);
    }
    draft_free(draft);
    return added;
}

static phrase tell_left_out(const line_tally *left_out) {
    return phrase_of(tr_plural("%d question was left out, since its kind cannot be played: line %s",
                               "%d questions were left out, since their kinds cannot be played: "
                               "lines %s",
                               left_out->count),
                     left_out->count, line_tally_text(left_out).text);
}

bool reading_end(list_reading *reading, bool read) {
    list_result *result = reading->result;
    if (read && !question_list_count(result->questions)) {
        read = reading_refuse(reading, 0, "%s",
                              reading->left_out.count
                                  ? tell_left_out(&reading->left_out).text
                                  : tr("there are no questions here; write one to a line"));
    }
    if (!read) {
        question_list_release(result->questions);
        result->questions = NULL;
        note_list_free(&result->notes);
        return false;
    }
    if (reading->left_out.count) {
        reading_note(reading, 0, "%s", tell_left_out(&reading->left_out).text);
    }
    const line_tally *pictures = &reading->without_picture;
    if (pictures->count) {
        reading_note(reading, 0,
                     tr_plural("%d question has a picture, which cannot be shown: line %s",
                               "%d questions have pictures, which cannot be shown: lines %s",
                               pictures->count),
                     pictures->count, line_tally_text(pictures).text);
    }
    return true;
}

void line_tally_add(line_tally *tally, int line) {
    if (tally->count < (int)COUNT_OF(tally->lines)) {
        tally->lines[tally->count] = line;
    }
    tally->count++;
}

phrase line_tally_text(const line_tally *tally) {
    phrase text = phrase_of("%d", tally->lines[0]);
    for (int i = 1; i < tally->count; i++) {
        if (i == (int)COUNT_OF(tally->lines)) {
            return phrase_of("%s, …", text.text);
        }
        text = phrase_of("%s, %d", text.text, tally->lines[i]);
    }
    return text;
}

char *reading_next_line(char **text) {
    char *line = *text;
    *text = strchr(line, '\n');
    if (*text) {
        *(*text)++ = '\0';
    }
    return *line ? ini_line_trim(line) : line;
}

const char *reading_after_line(const char *text) {
    text += strcspn(text, "\n");
    return text + strspn(text, "\n");
}

bool reading_is_blank(const char *text) {
    return !*text || !text[strspn(text, WHITE_SPACE)];
}

bool reading_begins_with(const char *text, const char *start) {
    for (; *start; start++, text++) {
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *start) {
            return false;
        }
    }
    return true;
}

void row_log_add(row_log *log, int line, const char *fault, const char *text) {
    log->rows = alloc_grow(log->rows, &log->capacity, log->count + 1, sizeof *log->rows);
    log->rows[log->count++] =
        (logged_row){line, fault ? alloc_text(fault) : NULL, text ? alloc_text(text) : NULL};
}

void row_log_free(row_log *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        free(spent->rows[i].fault);
        free(spent->rows[i].text);
    }
    free(spent->rows);
    *spent = (row_log){0};
}

void list_result_free(list_result *spent) {
    question_list_release(spent->questions);
    note_list_free(&spent->notes);
    *spent = (list_result){0};
}
