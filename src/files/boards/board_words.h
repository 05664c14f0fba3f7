// The small parts of a board file's rows: numbers, marks, and the words for kinds of jump.
// A problem from here has no file or line.
#ifndef BOARD_WORDS_H
#define BOARD_WORDS_H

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

#endif
