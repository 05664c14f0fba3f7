// The house rules. Every combination works.
#ifndef SNL_RULES_H
#define SNL_RULES_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SNL_MIN_SIDES 2
#define SNL_MAX_SIDES 100
#define SNL_MIN_RIGHT 1
#define SNL_MAX_RIGHT 99
#define SNL_DEFAULT_RIGHT 75
#define SNL_MAX_NUDGES 3 // that a piece starts with, or holds

// Pieces start off the board; on square 1; or off the board until a die shows its top face.
typedef enum snl_start { SNL_START_OFF, SNL_START_ONE, SNL_START_SIX } snl_start;

// A move past the last square does not happen; or counts back from it; or any move that would end
// on or above the goal lands on the goal.
typedef enum snl_overshoot {
    SNL_OVERSHOOT_STAY,
    SNL_OVERSHOOT_BOUNCE,
    SNL_OVERSHOOT_WIN
} snl_overshoot;

// One die; the sum of two; or two, of which the player moves by one.
typedef enum snl_dice_rule { SNL_DICE_ONE, SNL_DICE_TWO, SNL_DICE_PICK } snl_dice_rule;

// A turn's third bonus throw counts as usual; is void; returns the piece to where the turn began;
// or returns it to the start.
typedef enum snl_triple {
    SNL_TRIPLE_OFF,
    SNL_TRIPLE_SKIP,
    SNL_TRIPLE_UNDO,
    SNL_TRIPLE_RESTART
} snl_triple;

// The game ends with the first piece home; when every place is settled; or when the last piece is
// home too.
typedef enum snl_finish { SNL_FINISH_FIRST, SNL_FINISH_ALL, SNL_FINISH_EVERYONE } snl_finish;

// No questions; a question decides each snake and ladder; or a question decides each move.
typedef enum snl_ask { SNL_ASK_OFF, SNL_ASK_JUMPS, SNL_ASK_EVERY } snl_ask;

// Begin with snl_rules_default, so that a rule added later has its default.
typedef struct snl_rules {
    snl_start start;
    snl_overshoot overshoot;
    bool chain; // a jump that ends on the start of another goes on
    snl_dice_rule dice;
    int sides;
    bool again; // the top face of one die, or doubles of two, earns another throw
    snl_triple triple;
    bool bump; // coming to rest on other pieces sends them to the start
    snl_finish finish;
    snl_ask ask;
    int right;  // the per cent of answers that the odds take to be right; 0 means the default
    int nudges; // that each piece starts with; at 0 there are none in the game
} snl_rules;

snl_rules snl_rules_default(void);

#ifdef __cplusplus
}
#endif

#endif
