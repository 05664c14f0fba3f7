// One line of text being typed. It is always whole UTF-8 with no control characters.
#ifndef TEXT_EDIT_H
#define TEXT_EDIT_H

#include "design.h"

typedef struct text_edit {
    char text[QUESTION_LETTERS * UTF8_MAX_BYTES + 1];
    size_t caret; // in bytes, between letters
    size_t most_letters;
    bool selected; // all of it, so that typing replaces it
} text_edit;

// `most_letters` is at most QUESTION_LETTERS.
text_edit text_edit_of(const char *text, size_t most_letters);
// Returns false when not all of it fitted.
bool text_edit_insert(text_edit *line, const char *typed);
// `way` is -1 for the letter before the caret, or 1 for the one after.
void text_edit_erase(text_edit *line, int way);
void text_edit_move(text_edit *line, int way);
void text_edit_move_to_end(text_edit *line, int way);
// Removes the spaces at both ends.
void text_edit_trim(text_edit *line);

#endif
