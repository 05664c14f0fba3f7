// Moodle's Aiken: a question, choices lettered from A, and "ANSWER: B".
#include "list_forms.h"

#include "ini_line.h"
#include "value.h"

#include <string.h>

enum { MOST_LINES = 64 }; // of one question with its choices

typedef struct aiken_block {
    struct {
        const char *text;
        int line;
    } lines[MOST_LINES];
    int count;
} aiken_block;

static int place_of(char letter) {
    return (letter | ' ') >= 'a' && (letter | ' ') <= 'z' ? (letter | ' ') - 'a' : -1;
}

// 0 for a line that begins "A)", "A." or "(A)", and so on; or -1.
static int choice_of(const char *line) {
    line += *line == '(';
    return place_of(*line) >= 0 && (line[1] == ')' || line[1] == '.') ? place_of(*line) : -1;
}

// What follows "ANSWER:", or NULL.
static const char *key_of(const char *line) {
    if (!reading_begins_with(line, "answer")) {
        return NULL;
    }
    line += strlen("answer");
    line += strspn(line, INI_BLANKS);
    return *line == ':' ? line + 1 + strspn(line + 1, INI_BLANKS) : NULL;
}

// Choices with no answer line count too, so that they are refused and never become questions.
bool aiken_is_meant(const char *text) {
    int previous = -1;
    bool has_choices = false;
    for (const char *line = text; *line; line = reading_after_line(line)) {
        line += strspn(line, INI_BLANKS "\n");
        int choice = choice_of(line);
        if ((previous >= 0 && key_of(line)) || (has_choices && previous < 0 && choice == 0)) {
            return true;
        }
        has_choices |= previous == 0 && choice == 1;
        previous = choice;
    }
    return false;
}

static bool refuse_unanswered(list_reading *reading, int line) {
    return reading_refuse(reading, line, "%s",
                          tr("this question has no line such as \"ANSWER: B\" below its choices; "
                             "add one"));
}

// The letters as bits, or 0 when one is not a choice's.
static unsigned right_choices(const char *key, int choices) {
    static const char BETWEEN[] = " \t,;.)";
    unsigned right = 0;
    for (; *(key += strspn(key, BETWEEN)); key++) {
        int place = place_of(*key);
        if (place < 0 || place >= choices || !strchr(BETWEEN, key[1])) {
            return 0;
        }
        right |= 1U << place;
    }
    return right;
}

// The choices are counted back from the answer, since a question may begin like one: "E. coli".
static int first_choice(const aiken_block *block) {
    int wanted = -1;
    for (int i = block->count - 1; i > 0; i--) {
        int choice = choice_of(block->lines[i].text);
        if (choice < 0 || (wanted >= 0 && choice != wanted)) {
            return 0;
        }
        if (choice == 0) {
            return i;
        }
        wanted = choice - 1;
    }
    return 0;
}

// Above the first question, what an empty line parts from it is a title.
static int skip_title(list_reading *reading, const aiken_block *block, int end) {
    int start = question_list_count(reading->result->questions) ? 0 : end - 1;
    while (start > 0 && block->lines[start - 1].line + 1 == block->lines[start].line) {
        start--;
    }
    if (start > 0) {
        reading_note(reading, block->lines[0].line, tr("\"%s\" was taken for a title"),
                     value_excerpt(block->lines[0].text).text);
    }
    return start;
}

static bool read_block(list_reading *reading, const aiken_block *block, const char *key, int line) {
    int first = first_choice(block);
    if (!first) {
        return reading_refuse(reading, line, "%s",
                              tr("above this answer there must be a question, and then choices "
                                 "lettered in order from A"));
    }
    for (int i = 1; i < first; i++) {
        if (choice_of(block->lines[i - 1].text) == 0 && choice_of(block->lines[i].text) == 1) {
            return refuse_unanswered(reading, block->lines[0].line);
        }
    }
    unsigned right = right_choices(key, block->count - first);
    if (!right) {
        return reading_refuse(reading, line, tr("\"%s\" is not the letter of a choice; give one"),
                              value_excerpt(key).text);
    }
    int start = skip_title(reading, block, first);
    question_draft draft = {.line = block->lines[start].line};
    for (int i = start; i < first; i++) {
        const char *text = block->lines[i].text;
        buffer_printf(&draft.text, "%s\n", i == start ? reading_after_bullet(text) : text);
    }
    for (int i = first; i < block->count; i++) {
        const char *text = block->lines[i].text;
        draft_add_choice(&draft, text + (*text == '(') + 2, right >> (i - first) & 1);
    }
    return reading_add(reading, &draft);
}

bool aiken_read(list_reading *reading, char *text) {
    aiken_block block = {0};
    for (int number = 1; text && block.count < MOST_LINES; number++) {
        const char *line = reading_next_line(&text);
        const char *key = key_of(line);
        if (key && !read_block(reading, &block, key, number)) {
            return false;
        }
        if (key) {
            block.count = 0;
        } else if (*line) {
            block.lines[block.count].text = line;
            block.lines[block.count++].line = number;
        }
    }
    return !block.count || refuse_unanswered(reading, block.lines[0].line);
}
