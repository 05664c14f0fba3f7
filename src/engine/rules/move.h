// What one throw does to one piece. Play, the finishing check and the odds all go through here, so
// each rule is written once.
#ifndef SNL_MOVE_H
#define SNL_MOVE_H

#include "board_facts.h"

#include <snl/game.h>

// The bonus throw of a turn to which the triple rule applies.
#define SNL_TRIPLE_THROW 3

// All that the rules ask about a throw: its faces, any nudge, and the answer if a question comes.
typedef struct snl_cast {
    int steps; // with the nudge
    bool nudged;
    bool bonus;
    bool enters; // would bring on a piece that is waiting to start
    bool wrong;
} snl_cast;

// All that the rules ask about a piece.
typedef struct snl_piece {
    int square;
    int turn_start;
    int bonus_throws;
    bool mid_turn;
    bool must_miss; // its next turn
    int nudges;
} snl_piece;

typedef struct snl_move {
    snl_outcome outcome;
    int landed; // 0 when the piece did not land
    int jumps;
    int to;
    snl_special_kind special; // that acted where the jumps ended
    bool asked;
    bool bonus;
    bool again; // another throw follows, for a bonus throw or for a special
    bool spent_nudge, gained_nudge;
} snl_move;

int snl_start_square(const snl_rules *rules);
// The per cent of answers that are taken to be right.
int snl_right_share(const snl_rules *rules);
// Whether a piece that has made this throw may move `nudge` squares more.
bool snl_may_nudge(const snl_rules *rules, snl_piece piece, snl_cast cast, int nudge);
snl_move snl_move_piece(const snl_board *board, const snl_rules *rules, snl_piece piece,
                        snl_cast cast);

// What follows is inline because every throw, played or weighed, goes through it.

static inline snl_cast snl_cast_nudged(snl_cast cast, int nudge) {
    cast.steps += nudge;
    cast.nudged = nudge != 0;
    return cast;
}

// How many different numbers of nudges a piece can hold.
static inline int snl_nudge_counts(const snl_rules *rules) {
    return rules->nudges ? SNL_MAX_NUDGES + 1 : 1;
}

// At the beginning of a turn.
static inline snl_piece snl_piece_on(int square, int nudges) {
    return (snl_piece){.square = square, .turn_start = square, .nudges = nudges};
}

static inline bool snl_is_waiting(const snl_rules *rules, int square) {
    return rules->start == SNL_START_SIX && square == 0;
}

static inline int snl_dice_count(const snl_board *board, const snl_rules *rules, int square) {
    bool two_could_not_finish = rules->dice == SNL_DICE_TWO &&
                                rules->overshoot == SNL_OVERSHOOT_STAY &&
                                square == board->squares - 1;
    return rules->dice == SNL_DICE_ONE || two_could_not_finish ? 1 : 2;
}

// Whether a piece on `square` has a choice between dice that differ.
static inline bool snl_may_choose(const snl_rules *rules, int square) {
    return rules->dice == SNL_DICE_PICK && !snl_is_waiting(rules, square);
}

// `pick` is the index of the die to move by, and matters only under SNL_DICE_PICK.
static inline snl_cast snl_cast_from(const snl_rules *rules, snl_dice dice, int pick) {
    int first = dice.faces[0];
    int second = dice.count == 2 ? dice.faces[1] : 0;
    bool top = first == rules->sides || second == rules->sides;
    return (snl_cast){
        .steps = rules->dice == SNL_DICE_PICK && second ? dice.faces[pick] : first + second,
        .bonus = rules->again && (rules->dice == SNL_DICE_ONE ? top : first == second),
        .enters = top && rules->start == SNL_START_SIX,
    };
}

static inline snl_piece snl_piece_of(const snl_game *game, int player) {
    snl_piece piece = snl_piece_on(game->squares[player], game->nudges[player]);
    piece.must_miss = game->must_miss[player];
    if (player == game->turn) {
        piece.turn_start = game->turn_start;
        piece.bonus_throws = game->bonus_throws;
        piece.mid_turn = game->mid_turn || game->bonus_throws > 0;
    }
    return piece;
}

static inline snl_piece snl_piece_after(snl_piece piece, snl_move move) {
    int nudges = piece.nudges - move.spent_nudge + move.gained_nudge;
    if (move.again) {
        return (snl_piece){move.to, piece.turn_start, piece.bonus_throws + move.bonus, true, false,
                           nudges};
    }
    return (snl_piece){move.to, move.to, 0, false, move.special == SNL_SPECIAL_MISS_TURN, nudges};
}

// Whether a lone piece can finish from every square that it can reach from `square`. The rules must
// be in range.
bool snl_check_finishable(const snl_board *board, const snl_rules *rules, int square,
                          snl_error *error);

// snl_game_start for a board and rules that it has already accepted.
bool snl_set_out(snl_game *game, const snl_board *board, const snl_rules *rules, int players,
                 snl_error *error);
// Gives the turn to the next piece that is playing, or ends the game after its last round.
void snl_pass_turn(snl_game *game, snl_report *report);

#endif
