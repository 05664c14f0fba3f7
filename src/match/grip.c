#include "grip.h"

#include "design_edit.h"

snl_jump grip_jump_at(const design *board, int square) {
    int to = snl_board_jump_from(board->board, square);
    if (to) {
        return (snl_jump){square, to};
    }
    for (size_t i = 0; i < snl_board_jump_count(board->board); i++) {
        if (snl_board_jumps(board->board)[i].to == square) {
            return snl_board_jumps(board->board)[i];
        }
    }
    return (snl_jump){0};
}

void grip_take(grip *hand, snl_jump jump, int square) {
    grip_cancel(hand);
    hand->holding = true;
    hand->by_start = jump.from == square;
    hand->replaces = jump.from;
    hand->taken_at = square;
    hand->jump = jump.from ? jump : (snl_jump){square, square};
}

int grip_square(const grip *hand) {
    return hand->by_start ? hand->jump.from : hand->jump.to;
}

void grip_move(grip *hand, const design *board, int square) {
    if (square == grip_square(hand)) {
        return;
    }
    *(hand->by_start ? &hand->jump.from : &hand->jump.to) = square;
    bool changes = square && square != hand->taken_at;
    design_destroy(hand->outcome);
    hand->outcome =
        changes ? design_with_jump(board, hand->replaces, hand->jump, &hand->why) : NULL;
    hand->refused = changes && !hand->outcome;
}

design *grip_let_go(grip *hand) {
    design *outcome = hand->outcome;
    hand->outcome = NULL;
    hand->holding = false;
    return outcome;
}

void grip_cancel(grip *hand) {
    design_destroy(grip_let_go(hand));
    hand->refused = false;
}
