// The rows of a board file that are typed freely (one jump or several, or a label), and their small
// parts: numbers, marks and the words for kinds of jump. A problem from here has no file or line.
#ifndef BOARD_ROW_H
#define BOARD_ROW_H

#include "design.h"
#include "problem.h"

#include <snl/board.h>

// A word or a number. What does not fit is cut off, and is then neither.
typedef struct token {
    char text[48];
} token;

const char *board_words_after_blanks(const char *text);
// Each steps over what it takes, and gives an empty token when there is none. A number may be in
// quotes, and need not be whole. A word is of the letters A to Z.
token board_words_take_number(const char **text);
token board_words_take_word(const char **text);
// Likewise for the next word, however far on it is.
token board_words_next_word(const char **text);
// The length of the mark between two cells, or 0.
size_t board_words_mark_length(const char *text);
// Any whole number will do; whether it is on the board is for the engine to say.
bool board_words_square(token number, int *square, problem *why);

typedef enum jump_kind { JUMP_EITHER, JUMP_LADDER, JUMP_SNAKE } jump_kind;

typedef struct kind_word {
    const char *name;
    jump_kind kind;
    enum { WORD_INITIAL, WORD_SINGULAR, WORD_PLURAL } form;
} kind_word;

// "L", "Snake", "chutes", "Jumps" and the like; or NULL.
const kind_word *board_words_kind(const char *word);
// The kind that a text speaks of, or JUMP_EITHER for both or none.
jump_kind board_words_only_kind(const char *text);
// Whether the jump goes the way that the kind does.
bool board_words_suits(jump_kind kind, snl_jump jump);
// With its ends swapped if need be.
snl_jump board_words_directed(jump_kind kind, snl_jump jump);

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
