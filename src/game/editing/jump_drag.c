#include "jump_drag.h"

#include "design_edit.h"

snl_jump jump_drag_jump_at(const board_design *design, int square) {
    int to = snl_board_jump_from(design->board, square);
    if (to && !snl_board_special_on(design->board, square).kind) {
        return (snl_jump){square, to};
    }
    for (size_t i = 0; i < snl_board_jump_count(design->board); i++) {
        if (snl_board_jumps(design->board)[i].to == square) {
            return snl_board_jumps(design->board)[i];
        }
    }
    return (snl_jump){0};
}

void jump_drag_take(jump_drag *drag, snl_jump jump, int square) {
    jump_drag_cancel(drag);
    drag->holding = true;
    drag->carried = CARGO_JUMP;
    drag->by_start = jump.from == square;
    drag->replaces = jump.from;
    drag->taken_at = square;
    drag->jump = jump.from ? jump : (snl_jump){square, square};
}

void jump_drag_take_square(jump_drag *drag, cargo carried, int square) {
    jump_drag_take(drag, (snl_jump){0}, square);
    drag->carried = carried;
    drag->by_start = false;
}

static board_design *outcome_of(jump_drag *drag, const board_design *design) {
    switch (drag->carried) {
    case CARGO_SPECIAL:
        return design_with_special_moved(design, drag->taken_at, drag->jump.to, &drag->why);
    case CARGO_GOAL: return design_with_goal_moved(design, drag->jump.to, &drag->why);
    case CARGO_NEW_LADDER: return design_with_jump_at(design, drag->jump.to, 1, &drag->why);
    case CARGO_NEW_SNAKE: return design_with_jump_at(design, drag->jump.to, -1, &drag->why);
    case CARGO_NEW_SPECIAL:
        drag->special.square = drag->jump.to;
        return design_with_special(design, 0, drag->special, &drag->why);
    default: return design_with_jump(design, drag->replaces, drag->jump, &drag->why);
    }
}

int jump_drag_square(const jump_drag *drag) {
    return drag->by_start ? drag->jump.from : drag->jump.to;
}

void jump_drag_move(jump_drag *drag, const board_design *design, int square) {
    if (square == jump_drag_square(drag)) {
        return;
    }
    *(drag->by_start ? &drag->jump.from : &drag->jump.to) = square;
    bool changes = square && square != drag->taken_at && drag->carried != CARGO_CONTENT;
    design_destroy(drag->outcome);
    drag->outcome = changes ? outcome_of(drag, design) : NULL;
    drag->refused = changes && !drag->outcome;
}

board_design *jump_drag_let_go(jump_drag *drag) {
    board_design *outcome = drag->outcome;
    drag->outcome = NULL;
    drag->holding = false;
    return outcome;
}

void jump_drag_cancel(jump_drag *drag) {
    design_destroy(jump_drag_let_go(drag));
    drag->refused = false;
}
