// One question as a row of a table.
#ifndef QUESTION_ROW_H
#define QUESTION_ROW_H

#include "buttons.h"
#include "question_list.h"

float question_row_height(const ui *gui);
// Draws on what is there already: its number, the question, and its choices with their marks.
void question_row_draw(ui *gui, rect area, size_t index, const question *shown, color ink,
                       color dim);
// A text of any length and any number of lines, as one line.
phrase question_row_line(const char *text);

#endif
