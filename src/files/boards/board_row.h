// The rows of a board file that are typed freely: one jump or several, or a label.
// A problem from here has no file or line.
#ifndef BOARD_ROW_H
#define BOARD_ROW_H

#include "board_words.h"
#include "design.h"

#define BOARD_DEFAULT_SQUARES 100

typedef struct row_jump {
    snl_jump ends;         // in the order of writing
    const kind_word *word; // that names its kind, or NULL
} row_jump;

// Goes along a row. Begin with {.row = row, .at = row}.
typedef struct row_reader {
    const char *row;
    const char *at;    // NULL after the last jump
    bool has_notes;    // a header says that whatever follows two cells is notes
    const char *aside; // after the last jump: its notes, or a comment from its ";"; or NULL
} row_reader;

bool board_row_next_jump(row_reader *reader, row_jump *jump, problem *why);
// Whether the whole row can be read so.
bool board_row_is_jumps(const char *row);
// Whether it begins as "Ladder 5 to 19" or "Snakes: 23-7" does.
bool board_row_names_its_kind(const char *row);
// Whether the row seems meant for a jump, well typed or not, and so cannot pass for the title of a
// bare list.
bool board_row_resembles_jump(const char *row);
// Whether its numbers are years, as in "Ladders 2024-25".
bool board_row_has_years(const char *row);
// Whether it seems to come from a program.
bool board_row_resembles_code(const char *row);
// Says what is most likely wrong with a row that is no jump. Returns false.
bool board_row_refuse(const char *row, problem *why);

bool board_row_label(const char *row, int *square, char label[DESIGN_TEXT_BYTES], problem *why);

#endif
