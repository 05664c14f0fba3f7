// What is drawn over the board to explain it.
#ifndef BOARD_MARKS_H
#define BOARD_MARKS_H

#include "director.h"
#include "poses.h"
#include "ui.h"

// A thick line round a square.
void board_mark_square(ui *gui, rect square, color ink);
// One dot of a trail, on a board whose squares are `cell` wide.
void board_mark_dot(ui *gui, point at, float cell, color ink);
// Dots along a snake or a ladder, and a line round each end.
void board_mark_jump(ui *gui, const board_place *place, const route *way);
// The jump and where it leads, in words.
void board_explain_jump(ui *gui, const board_place *place, const route *way);
// What a special square does, in words. It does nothing for any other square.
void board_explain_special(ui *gui, const board_place *place, const snl_board *board, int square);
// Dots on the squares still to hop to, and a line round the one to land on.
void board_mark_path(ui *gui, const stage *set, const director *showing);
// The label that was landed on, in large type below its picture, clear of its square. Either may be
// NULL.
void board_show_label(ui *gui, const board_place *place, int square, const char *label,
                      image *picture);

#endif
