// What the readers of every form share: where the questions go, and the limits on them.
#ifndef LIST_READING_H
#define LIST_READING_H

#include "question_file.h"

// The lines at which one thing happened, to be told in one note.
typedef struct line_tally {
    int count;
    int lines[10]; // the first few
} line_tally;

typedef struct logged_row {
    int line;
    char *fault, *text; // NULL for one that became a question
} logged_row;

// What became of each question that was met, in their order. Zeroed, it is empty.
typedef struct row_log {
    logged_row *rows;
    size_t count, capacity;
} row_log;

void row_log_add(row_log *log, int line, const char *fault, const char *text);
void row_log_free(row_log *spent);

typedef struct list_reading {
    const char *path;
    list_result *result;
    problem *why;
    size_t bytes; // of all the texts so far
    line_tally left_out, without_picture;
    row_log *log; // with one, a fault costs only its own question
    bool is_over; // the list as a whole has passed a limit
} list_reading;

// A question as it is being read. Zeroed, it is empty.
typedef struct question_draft {
    int line;
    buffer text;
    buffer choices[QUESTION_CHOICES];
    bool is_right[QUESTION_CHOICES];
    int count;                                         // may pass the limit, which is then refused
    buffer picture, choice_pictures[QUESTION_CHOICES]; // files' names, as they were typed
    buffer explanation;
    answer_manner manner;
    bool keeps_order;
} question_draft;

// Passes over a blank one.
void draft_add_choice(question_draft *draft, const char *text, bool is_right);
// Either may be blank, but not both.
void draft_add_pictured_choice(question_draft *draft, const char *text, const char *picture,
                               bool is_right);
void draft_free(question_draft *spent);

list_reading reading_begin(const char *path, list_result *result, problem *why);
// Tidies the texts and holds them to the limits. It empties the draft either way.
bool reading_add(list_reading *reading, question_draft *draft);
// Returns false.
PRINTF_LIKE(3) bool reading_refuse(list_reading *reading, int line, const char *format, ...);
// Of one question, which begins with `text`. Returns whether the rest can still be read.
bool reading_fault(list_reading *reading, int line, const char *text, const char *reason);
bool reading_refuse_too_many(list_reading *reading, int line);
PRINTF_LIKE(3) void reading_note(list_reading *reading, int line, const char *format, ...);
// `read` is whether the reader succeeded. A list with no question in it is refused.
bool reading_end(list_reading *reading, bool read);

void line_tally_add(line_tally *tally, int line);
// "3, 8, 12".
phrase line_tally_text(const line_tally *tally);

// Cuts the next line off `*text`, which is NULL after the last. The line is trimmed.
char *reading_next_line(char **text);
// Where the next line begins, or the text ends.
const char *reading_after_line(const char *text);
// Whether there is nothing but white space.
bool reading_is_blank(const char *text);
// For ASCII `start`, in any letter case.
bool reading_begins_with(const char *text, const char *start);

#endif
