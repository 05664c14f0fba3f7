// The board editor.
#ifndef EDITOR_SCREEN_H
#define EDITOR_SCREEN_H

#include "board_draft.h"
#include "shell.h"

// Takes over both. A board too large for the window is reported instead.
void editor_open(shell *app, board_design *design, board_draft *draft, int players);
// When the pass's event is a dropped board file, uses it up and opens that in place of any editor.
void editor_open_file(shell *app, const char *path);
void editor_take_drop(shell *app);

#endif
