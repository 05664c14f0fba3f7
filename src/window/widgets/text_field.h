// The box that shows a line while it is typed.
#ifndef TEXT_FIELD_H
#define TEXT_FIELD_H

#include "composition.h"
#include "text_edit.h"

// The word is underlined, where it will go. The input method's candidates are placed beside it.
void text_field_draw(ui *gui, rect area, const text_edit *line, const composition *word,
                     const char *placeholder);

#endif
