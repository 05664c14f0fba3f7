// What the rows of a board file say, under headings, in tables or as a bare list.
#ifndef BOARD_CONTENTS_H
#define BOARD_CONTENTS_H

#include "ini.h"
#include "note_list.h"

#include <snl/board.h>

typedef struct board_label {
    int square;
    char *text;
    int line;
} board_label;

typedef struct board_special {
    snl_special is;
    int line;
} board_special;

typedef struct board_contents {
    snl_jump *jumps;
    int *jump_lines;
    size_t jump_count;
    board_label *labels;
    size_t label_count;
    board_special *specials;
    size_t special_count;
    note_list notes;
} board_contents;

// `found` is to be freed even after a failure.
bool board_contents_read(const ini *file, board_contents *found, problem *why);
void board_contents_free(board_contents *spent);

#endif
