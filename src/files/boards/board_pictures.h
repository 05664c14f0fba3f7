// The [pictures] section of a board file: a square and a file name on each line.
#ifndef BOARD_PICTURES_H
#define BOARD_PICTURES_H

#include "design.h"

enum { BOARD_PICTURES_MOST_NOTES = 20 };

// Looks for each picture beside the board's file and then in the store, and notes those in neither.
void board_pictures_find(const char *board_path, board_design *design);
// Unless that is among the notes already.
void board_pictures_note_missing(const board_design *design, int square, note_list *notes);
// Whether the picture is a file elsewhere, which could be moved while the person's own board stays.
bool board_pictures_is_linked(const char *picture);
// For a file among the person's own boards: names those beside it as they would be typed.
void board_pictures_shorten(board_design *design);

#endif
