// Stickers, for things that happen in play. None asks for speed, or for a hard question.
#ifndef STICKERS_H
#define STICKERS_H

#include "match.h"

// A change to this list, or to how one is earned, raises INDEX_VERSION in album.c.
typedef enum sticker {
    STICKER_FIRST_GAME,
    STICKER_WINNER,
    STICKER_THREE_LADDERS,
    STICKER_LONGEST_LADDER,
    STICKER_THREE_SNAKES,
    STICKER_LONGEST_SNAKE,
    STICKER_UP_AND_DOWN,
    STICKER_NO_SNAKES,
    STICKER_COMEBACK,
    STICKER_SO_CLOSE,
    STICKER_TOP_TWICE,
    STICKER_THREE_ONES,
    STICKER_EVERY_FACE,
    STICKER_SHARED_SQUARE,
    STICKER_PATIENCE,
    STICKER_SPECIAL,
    STICKER_TRY_AGAIN,
    STICKER_TEN_RIGHT,
    STICKER_THREE_BOARDS, // these two take several games
    STICKER_TEN_GAMES,
    STICKER_LEG_UP, // the rest take skill
    STICKER_DODGER,
    STICKER_PUZZLER,
    STICKER_MASTERMIND,
    STICKER_COUNT
} sticker;

typedef uint32_t sticker_set;
#define STICKER_BIT(which) ((sticker_set)1 << (which))

// What each player earned in one finished game.
void stickers_of_game(const match *finished, sticker_set earned[SNL_MAX_PLAYERS]);
int stickers_count(sticker_set set);

// The stem of its picture's file, its name, and how to earn it.
const char *sticker_key(sticker which);
const char *sticker_title(sticker which);
const char *sticker_hint(sticker which);

#endif
