// A dialog with a picture of a board, a form beside or below it, and buttons at the foot.
#ifndef PREVIEW_DIALOG_H
#define PREVIEW_DIALOG_H

#include "scroll.h"
#include "shell.h"

typedef struct preview_dialog {
    rect picture;
    rect form;
    rect buttons;
    bool leaving;
} preview_dialog;

// `form_height` is in design units.
preview_dialog preview_dialog_show(ui *gui, const char *title, float form_height);
// Labels that would be too small to read are left out.
void preview_dialog_board(shell *app, rect area, const board_design *design, board_style style);

// Rows for the width and height of a board that the window can play. Returns whether they changed.
bool preview_dialog_size_rows(ui *gui, scroll *rows, grid *size);

// A card with a warning sign and a sentence.
void preview_dialog_warning(ui *gui, rect area, const char *text);
// The reason as a sentence of its own.
phrase preview_dialog_sentence(const problem *why);

#endif
