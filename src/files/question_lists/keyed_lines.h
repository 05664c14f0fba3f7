// Questions as lines with keys: "question = 7 × 5", "answer = 35", "wrong = 30". It is how a board
// holds them.
#ifndef KEYED_LINES_H
#define KEYED_LINES_H

#include "list_reading.h"

// Zeroed but for `reading` to begin with.
typedef struct keyed_lines {
    list_reading *reading;
    question_draft draft;
    bool after_choice; // the line before gave one, which a picture may follow
} keyed_lines;

// `text` is trimmed and not empty.
bool keyed_lines_take(keyed_lines *lines, const char *text, int line);
// `good` is whether every line was taken. Returns whether all is well.
bool keyed_lines_end(keyed_lines *lines, bool good);
void keyed_lines_write(const question *written, buffer *out);

#endif
