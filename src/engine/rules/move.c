#include "move.h"

int snl_start_square(const snl_rules *rules) {
    return rules->start == SNL_START_ONE ? 1 : 0;
}

int snl_right_share(const snl_rules *rules) {
    return rules->right ? rules->right : SNL_DEFAULT_RIGHT;
}

static bool is_tripled(const snl_rules *rules, snl_piece piece, snl_cast cast) {
    return cast.bonus && rules->triple != SNL_TRIPLE_OFF &&
           piece.bonus_throws + 1 == SNL_TRIPLE_THROW;
}

bool snl_may_nudge(const snl_rules *rules, snl_piece piece, snl_cast cast, int nudge) {
    return piece.nudges > 0 && (nudge == 1 || (nudge == -1 && cast.steps > 1)) &&
           !is_tripled(rules, piece, cast) && !snl_is_waiting(rules, piece.square);
}

static int square_after_triple(const snl_rules *rules, snl_piece piece) {
    switch (rules->triple) {
    case SNL_TRIPLE_UNDO: return piece.turn_start;
    case SNL_TRIPLE_RESTART: return snl_start_square(rules);
    default: return piece.square;
    }
}

// The square to land on, or 0 for no move.
static int landing_square(const snl_board *board, const snl_rules *rules, int target) {
    int last = board->squares;
    switch (rules->overshoot) {
    case SNL_OVERSHOOT_WIN: return target < board->goal ? target : board->goal;
    case SNL_OVERSHOOT_BOUNCE: return target <= last ? target : last - (target - last);
    default: return target <= last ? target : 0;
    }
}

static void take_jumps(const snl_board *board, const snl_rules *rules, snl_cast cast,
                       snl_move *move) {
    const snl_square_facts *landed = &board->at[move->landed];
    if (!landed->jump_to) {
        return;
    }
    if (rules->ask == SNL_ASK_JUMPS && !landed->special) {
        move->asked = true;
        bool is_snake = landed->jump_to < move->landed;
        if (is_snake != cast.wrong) {
            return;
        }
    }
    snl_landing landing = snl_land(board, move->landed, rules->chain);
    move->jumps = landing.jumps;
    move->to = landing.rest;
}

static bool slid(const snl_board *board, const snl_rules *rules, const snl_move *move) {
    return rules->chain ? board->at[move->landed].chain_has_snake
                        : snl_is_snake_head(board, move->landed);
}

static void obey_special(const snl_board *board, const snl_rules *rules, snl_move *move) {
    const snl_square_facts *rest = &board->at[move->to];
    move->special = rest->jump_to ? SNL_SPECIAL_NONE : rest->special;
    switch (move->special) {
    case SNL_SPECIAL_MISS_TURN: move->again = false; break;
    case SNL_SPECIAL_THROW_AGAIN: move->again = true; break;
    case SNL_SPECIAL_BACK_TO_START: move->to = snl_start_square(rules); break;
    default: break;
    }
}

snl_move snl_move_piece(const snl_board *board, const snl_rules *rules, snl_piece piece,
                        snl_cast cast) {
    if (is_tripled(rules, piece, cast)) {
        return (snl_move){.outcome = SNL_TRIPLED, .to = square_after_triple(rules, piece)};
    }
    snl_move move = {.to = piece.square, .bonus = cast.bonus, .again = cast.bonus};
    if (snl_is_waiting(rules, piece.square)) {
        move.outcome = cast.enters ? SNL_ENTERED : SNL_WAITING;
        move.landed = move.to = cast.enters ? 1 : 0;
        return move;
    }

    move.spent_nudge = cast.nudged;
    int target = piece.square + cast.steps;
    int landed = landing_square(board, rules, target);
    if (!landed) {
        move.outcome = SNL_OVERSHOT;
        return move;
    }
    move.asked = rules->ask == SNL_ASK_EVERY;
    if (move.asked && cast.wrong) {
        return (snl_move){
            .outcome = SNL_HELD, .to = piece.square, .asked = true, .spent_nudge = cast.nudged};
    }

    bool bounced = rules->overshoot == SNL_OVERSHOOT_BOUNCE && landed != target;
    move.outcome = bounced ? SNL_BOUNCED : SNL_MOVED;
    move.landed = move.to = landed;
    take_jumps(board, rules, cast, &move);
    move.gained_nudge = move.jumps && rules->nudges && slid(board, rules, &move) &&
                        piece.nudges - move.spent_nudge < SNL_MAX_NUDGES;
    obey_special(board, rules, &move);
    move.again &= move.to != board->goal;
    return move;
}
