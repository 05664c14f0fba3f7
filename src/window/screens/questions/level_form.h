// What one seat is asked: the board's questions, or a level that is built in.
#ifndef LEVEL_FORM_H
#define LEVEL_FORM_H

#include "lineup.h"
#include "scroll.h"

// `board_words` name what LEVEL_BOARD would ask. Returns whether anything was clicked.
bool level_form_show(ui *gui, scroll *rows, seat *sitter, int player, const char *board_words);

#endif
