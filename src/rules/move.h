// What one throw does to one piece. Play, the finishing check and the odds all go through here, so
// each rule is written once.
#ifndef SNL_MOVE_H
#define SNL_MOVE_H

#include <snl/game.h>

// The bonus throw of a turn to which the triple rule applies.
#define SNL_TRIPLE_THROW 3

// All that the rules ask about a throw's faces.
typedef struct snl_cast {
    int steps;
    bool bonus;
    bool top_face;
} snl_cast;

// All that the rules ask about the piece whose turn it is.
typedef struct snl_piece {
    int square;
    int turn_start;
    int bonus_throws;
} snl_piece;

typedef struct snl_move {
    snl_outcome outcome;
    int landed; // 0 when the piece did not land
    int jumps;
    int to;
    bool again;
} snl_move;

int snl_start_square(const snl_rules *rules);
bool snl_is_waiting(const snl_rules *rules, int square);
int snl_dice_count(const snl_board *board, const snl_rules *rules, int square);
// `pick` is the index of the die to move by, and matters only under SNL_DICE_PICK.
snl_cast snl_cast_from(const snl_rules *rules, snl_dice dice, int pick);
snl_move snl_move_piece(const snl_board *board, const snl_rules *rules, snl_piece piece,
                        snl_cast cast);

#endif
