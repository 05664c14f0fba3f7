// What a board file holds that is no part of the board: titles, comments after ";" and columns of
// notes. Each is harmless, or gets a note, or is refused with a problem that has no line.
#ifndef BOARD_ASIDES_H
#define BOARD_ASIDES_H

#include "board_words.h"
#include "ini.h"
#include "note_list.h"

bool board_asides_title(const ini *file, const ini_entry *row, note_list *notes, problem *why);
// `text` begins with its ";".
void board_asides_comment(const ini *file, int line, const char *text, note_list *notes);
// What follows `jump` on its row. Under a header that makes it a note, numbers are to be expected.
bool board_asides_after_jump(const ini *file, int line, const char *text, snl_jump jump,
                             bool is_headed, note_list *notes, problem *why);

#endif
