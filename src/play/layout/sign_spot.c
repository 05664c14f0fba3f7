#include "sign_spot.h"

static bool is_shared(const board_design *design, int square) {
    snl_board_plan plan = snl_board_plan_of(design->board);
    for (size_t i = 0; i < plan.jump_count; i++) {
        if (plan.jumps[i].to == square) {
            return true;
        }
    }
    return design_has_content(design, square);
}

rect sign_spot(const board_design *design, int square) {
    if (!snl_board_special_on(design->board, square).kind) {
        return (rect){0};
    }
    return is_shared(design, square) ? (rect){0.52f, 0.05f, 0.47f, 0.47f}
                                     : (rect){0.25f, 0.3f, 0.66f, 0.66f};
}

point sign_heading(const board_design *design, int square) {
    int to = snl_board_jump_from(design->board, square);
    if (!to) {
        return (point){0};
    }
    grid squares = grid_of(design);
    return point_sub(grid_center(squares, square + (to > square ? 1 : -1)),
                     grid_center(squares, square));
}
