#include "move.h"

// An overshoot strategy gives the square to land on when `target` is past `last`, or 0 for no move.
typedef int overshoot_strategy(int target, int last);

static int overshoot_stay(int target, int last) {
    (void)target;
    (void)last;
    return 0;
}

static int overshoot_bounce(int target, int last) {
    return last - (target - last);
}

static int overshoot_win(int target, int last) {
    (void)target;
    return last;
}

static overshoot_strategy *const overshoot_strategies[] = {
    [SNL_OVERSHOOT_STAY] = overshoot_stay,
    [SNL_OVERSHOOT_BOUNCE] = overshoot_bounce,
    [SNL_OVERSHOOT_WIN] = overshoot_win,
};

int snl_start_square(const snl_rules *rules) {
    return rules->start == SNL_START_ONE ? 1 : 0;
}

bool snl_is_waiting(const snl_rules *rules, int square) {
    return rules->start == SNL_START_SIX && square == 0;
}

int snl_dice_count(const snl_board *board, const snl_rules *rules, int square) {
    bool two_could_not_finish = rules->dice == SNL_DICE_TWO &&
                                rules->overshoot == SNL_OVERSHOOT_STAY &&
                                square == snl_board_squares(board) - 1;
    return rules->dice == SNL_DICE_ONE || two_could_not_finish ? 1 : 2;
}

snl_cast snl_cast_from(const snl_rules *rules, snl_dice dice, int pick) {
    int first = dice.faces[0];
    if (dice.count == 1) {
        bool top = first == rules->sides;
        return (snl_cast){first, rules->again && top && rules->dice == SNL_DICE_ONE, top};
    }
    int second = dice.faces[1];
    return (snl_cast){
        .steps = rules->dice == SNL_DICE_PICK ? dice.faces[pick] : first + second,
        .bonus = rules->again && first == second,
        .top_face = first == rules->sides || second == rules->sides,
    };
}

static int square_after_triple(const snl_rules *rules, snl_piece piece) {
    switch (rules->triple) {
    case SNL_TRIPLE_UNDO: return piece.turn_start;
    case SNL_TRIPLE_RESTART: return snl_start_square(rules);
    default: return piece.square;
    }
}

snl_move snl_move_piece(const snl_board *board, const snl_rules *rules, snl_piece piece,
                        snl_cast cast) {
    if (cast.bonus && rules->triple != SNL_TRIPLE_OFF &&
        piece.bonus_throws + 1 == SNL_TRIPLE_THROW) {
        return (snl_move){.outcome = SNL_TRIPLED, .to = square_after_triple(rules, piece)};
    }
    if (snl_is_waiting(rules, piece.square)) {
        return cast.top_face
                   ? (snl_move){.outcome = SNL_ENTERED, .landed = 1, .to = 1, .again = cast.bonus}
                   : (snl_move){.outcome = SNL_WAITING, .again = cast.bonus};
    }

    int last = snl_board_squares(board);
    int target = piece.square + cast.steps;
    int landed = target <= last ? target : overshoot_strategies[rules->overshoot](target, last);
    if (!landed) {
        return (snl_move){.outcome = SNL_OVERSHOT, .to = piece.square, .again = cast.bonus};
    }

    snl_landing landing = snl_board_land(board, landed, rules->chain);
    return (snl_move){
        .outcome = target > last && landed < last ? SNL_BOUNCED : SNL_MOVED,
        .landed = landed,
        .jumps = landing.jumps,
        .to = landing.rest,
        .again = cast.bonus && landing.rest != last,
    };
}
