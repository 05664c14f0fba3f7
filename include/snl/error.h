// Why the engine refused something.
#ifndef SNL_ERROR_H
#define SNL_ERROR_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Later releases may add codes at the end.
typedef enum snl_error_code {
    SNL_OK,
    SNL_ERROR_MEMORY,
    SNL_ERROR_RANGE,        // a count or a rule's value is outside its limits
    SNL_ERROR_JUMP,         // a jump cannot be on this board
    SNL_ERROR_CYCLE,        // jumps lead round in a circle
    SNL_ERROR_STRICT,       // a jump touches square 1 or the goal
    SNL_ERROR_UNFINISHABLE, // a piece can get stuck for ever
    SNL_ERROR_BOUNCE,       // a bounce could leave the board
    SNL_ERROR_GAVE_UP,      // a game reached SNL_MAX_UNWATCHED_THROWS
    SNL_ERROR_LENGTH,       // no board of the wished length was found
    SNL_ERROR_CALLED_OFF,   // by an snl_watcher
    SNL_ERROR_TOO_LARGE,    // for the patience of an snl_watcher
    SNL_ERROR_SPECIAL,      // a special cannot be on this board
} snl_error_code;

// Finer than a code: one for each message, with the numbers that come with it. Later releases may
// add reasons at the end.
typedef enum snl_reason {
    SNL_REASON_NONE,
    SNL_REASON_NO_MEMORY,
    SNL_REASON_SQUARES, // squares
    SNL_REASON_GOAL,    // goal, last square
    SNL_REASON_PLAYERS, // players
    SNL_REASON_SIDES,   // sides
    SNL_REASON_RIGHT,   // per cent
    SNL_REASON_RULE_VALUE,
    SNL_REASON_JUMP_LEAVES_BOARD,    // from, to, last square
    SNL_REASON_JUMP_FROM_LAST,       // from, to
    SNL_REASON_JUMP_FROM_GOAL,       // from, to
    SNL_REASON_JUMP_TO_ITSELF,       // from
    SNL_REASON_TWO_JUMPS,            // from, one end, the other
    SNL_REASON_SPECIAL_VALUE,        // square
    SNL_REASON_SPECIAL_PLACE,        // square, last square
    SNL_REASON_SPECIAL_LEAVES_BOARD, // square, end, last square
    SNL_REASON_SPECIAL_ON_JUMP,      // square, end of the jump
    SNL_REASON_TWO_SPECIALS,         // square
    SNL_REASON_CYCLE,                // its squares
    SNL_REASON_LONG_CYCLE,           // its first squares
    SNL_REASON_STRICT,               // from, to, the square touched
    SNL_REASON_STRICT_GOAL,          // from, to
    SNL_REASON_UNFINISHABLE,         // square
    SNL_REASON_STUCK_PAST_GOAL,      // square
    SNL_REASON_BOUNCE,               // move, squares
    SNL_REASON_GAVE_UP,
    SNL_REASON_ENDLESS,
    SNL_REASON_CALLED_OFF,
    SNL_REASON_TOO_LARGE,
    SNL_REASON_COLUMNS,             // columns
    SNL_REASON_NO_ROOM,             // squares, columns
    SNL_REASON_NO_BOARD,            // squares
    SNL_REASON_LENGTH,              // squares, turns, shortest, longest
    SNL_REASON_LENGTH_IN_GAP,       // the same
    SNL_REASON_WISH_TOO_LARGE,      // squares
    SNL_REASON_WISH_TOO_MANY_SIDES, // squares
    SNL_REASON_KEPT_SIZE,           // the kept board's squares, the wished
    SNL_REASON_NUDGES,              // nudges
} snl_reason;

#define SNL_MAX_ERROR_NUMBERS 12

// Every function that takes one of these also takes NULL.
typedef struct snl_error {
    snl_error_code code;
    int square;        // the square at fault, or where the jump at fault starts; else 0
    int jump;          // from making a board, the index of the jump at fault; else -1
    char message[256]; // English, with no full stop; the wording may change
    snl_reason reason;
    int number_count;
    double numbers[SNL_MAX_ERROR_NUMBERS];
} snl_error;

// The English from which `message` is made, for a program to translate. "{0}" stands for the first
// number, and "{all:TEXT}" for them all with TEXT between.
const char *snl_reason_pattern(snl_reason reason);
// Writes as much as fits of a pattern with the error's numbers in it.
void snl_error_fill(const snl_error *error, const char *pattern, char *text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
