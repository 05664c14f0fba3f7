// Why the engine refused something.
#ifndef SNL_ERROR_H
#define SNL_ERROR_H

// Later releases may add codes at the end.
typedef enum snl_error_code {
    SNL_OK,
    SNL_ERROR_MEMORY,
    SNL_ERROR_RANGE,        // a count or a rule's value is outside its limits
    SNL_ERROR_JUMP,         // a jump cannot be on this board
    SNL_ERROR_CYCLE,        // jumps lead round in a circle
    SNL_ERROR_STRICT,       // a jump touches square 1 or the last square
    SNL_ERROR_UNFINISHABLE, // a piece can get stuck for ever
    SNL_ERROR_BOUNCE,       // a bounce could leave the board
    SNL_ERROR_GAVE_UP,      // a game reached SNL_MAX_UNWATCHED_THROWS
    SNL_ERROR_LENGTH,       // no board of the wished length was found
    SNL_ERROR_CALLED_OFF,   // by an snl_watcher
    SNL_ERROR_TOO_LARGE,    // for the patience of an snl_watcher
} snl_error_code;

// Every function that takes one of these also takes NULL.
typedef struct snl_error {
    snl_error_code code;
    int square;        // the square at fault, or where the jump at fault starts; else 0
    int jump;          // from snl_board_create, the index of the jump at fault; else -1
    char message[256]; // English, with no full stop; the wording may change
} snl_error;

#endif
