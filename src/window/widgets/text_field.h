// The box that shows a line while it is typed.
#ifndef TEXT_FIELD_H
#define TEXT_FIELD_H

#include "phrase.h"
#include "text_edit.h"
#include "ui.h"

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
void text_field_draw(ui *gui, rect area, const text_edit *line, const composition *word,
                     const char *placeholder);

#endif
