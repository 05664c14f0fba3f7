// The [pictures] section of a board file: a square and a file name on each line.
#ifndef BOARD_PICTURES_H
#define BOARD_PICTURES_H

#include "design.h"
#include "ini.h"

enum { BOARD_PICTURES_MOST_NOTES = 20 };

// Takes the names as they are typed, and touches no file.
bool board_pictures_read(const ini *file, board_design *design, problem *why);
// Looks for each picture beside the board's file and then in the store, and notes those in neither.
void board_pictures_find(const char *board_path, board_design *design);
// Unless that is among the notes already.
void board_pictures_note_missing(const board_design *design, int square, note_list *notes);
// Adds nothing for a design that has none.
void board_pictures_write(const board_design *design, buffer *out);

#endif
