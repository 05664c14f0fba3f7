// The box that shows a line while it is typed, and the line itself.
#ifndef TEXT_FIELD_H
#define TEXT_FIELD_H

#include "design.h"
#include "phrase.h"
#include "ui.h"

enum { TEXT_EDIT_LETTERS = 2000 };

// Text being typed. It is always whole UTF-8, with no control characters but the ends of lines.
typedef struct text_edit {
    char text[TEXT_EDIT_LETTERS * UTF8_MAX_BYTES + 1];
    size_t caret; // in bytes, between letters
    size_t most_letters;
    bool selected;      // all of it, so that typing replaces it
    bool several_lines; // or else a line's end becomes a space
} text_edit;

// `most_letters` is at most TEXT_EDIT_LETTERS.
text_edit text_edit_of(const char *text, size_t most_letters);
// Returns false when not all of it fitted.
bool text_edit_insert(text_edit *line, const char *typed);
// `way` is -1 for the letter before the caret, or 1 for the one after.
void text_edit_erase(text_edit *line, int way);
void text_edit_move(text_edit *line, int way);
void text_edit_move_to_end(text_edit *line, int way);
// To the end of the line above or below. Returns false when there is none.
bool text_edit_move_by_line(text_edit *line, int way);
// Removes the spaces at both ends.
void text_edit_trim(text_edit *line);

// The box that shows a line while it is typed.

// The word that an input method is making, as for Chinese, Japanese and Korean. It is not yet part
// of the text: when it is finished, it comes again as typing. Zeroed, there is none.
typedef struct composition {
    phrase text;
    size_t caret;     // in bytes
    double closed_at; // when the key that ended the last one can no longer be on its way
} composition;

// Keeps up with the pass's event, and uses it up if it is a key that was meant for the input
// method.
void composition_follow(composition *word, ui *gui);

// The word is underlined, where it will go. The input method's candidates are placed beside it.
// Text of several lines is wrapped, and scrolled to the caret.
void text_field_draw(ui *gui, rect area, const text_edit *line, const composition *word,
                     const char *placeholder);

#endif
