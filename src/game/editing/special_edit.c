#include "special_edit.h"

#include "design_edit.h"
#include "special_words.h"

static bool has_special(const board_design *design, int square) {
    return snl_board_special_on(design->board, square).kind != SNL_SPECIAL_NONE;
}

static bool is_plain(const board_design *design, int square) {
    return !has_special(design, square) && !snl_board_jump_from(design->board, square);
}

board_design *design_with_special_moved(const board_design *design, int from, int to,
                                        problem *why) {
    if (has_special(design, to)) {
        problem_set(why, NULL, 0, tr("square %d is special already"), to);
        return NULL;
    }
    snl_special special = snl_board_special_on(design->board, from);
    special.square = to;
    return design_with_special(design, from, special, why);
}

// Puts `next`, which may be NULL, in the place of `*design`. Returns whether there is one.
static bool advance(board_design **design, board_design *next) {
    design_destroy(*design);
    *design = next;
    return next != NULL;
}

// About a row below the goal, where nothing takes the piece further.
static snl_jump way_back(const board_design *design, int goal) {
    int tail = goal > design->columns ? goal - design->columns : 1;
    while (tail > 1 && !is_plain(design, tail)) {
        tail--;
    }
    return (snl_jump){design_squares(design), tail};
}

board_design *design_with_goal_moved(const board_design *design, int goal, problem *why) {
    int last = design_squares(design);
    board_design *changed = design_with_goal(design, goal, why);
    if (changed || (goal < last && !is_plain(design, last))) {
        return changed;
    }
    // Under this rule nobody passes the goal, so no step on the way is refused.
    changed = design_copy(design);
    changed->rules.overshoot = SNL_OVERSHOOT_WIN;
    bool made =
        goal == last
            ? advance(&changed, design_with_jump(changed, last, (snl_jump){0}, why)) &&
                  advance(&changed, design_with_special(changed, last, (snl_special){0}, why)) &&
                  advance(&changed, design_with_goal(changed, goal, why))
            : advance(&changed, design_with_goal(changed, goal, why)) &&
                  advance(&changed, design_with_jump(changed, 0, way_back(design, goal), why));
    if (made) {
        advance(&changed, design_with_rules(changed, &design->rules, why));
    }
    return changed;
}

snl_special design_special_to_make_real(const board_design *design, int square) {
    snl_special special = special_in_label(square, design_written_label(design, square));
    int room = special.kind == SNL_SPECIAL_BACK ? square - 1 : design_squares(design) - square;
    bool fits = square > 1 && square != snl_board_goal(design->board) && is_plain(design, square) &&
                special.distance <= room;
    return fits ? special : (snl_special){0};
}

int design_count_labels_to_make_real(const board_design *design) {
    int count = 0;
    for (int square = 1; square <= design_squares(design); square++) {
        count += design_written_label(design, square) &&
                 design_special_to_make_real(design, square).kind;
    }
    return count;
}

board_design *design_with_labels_made_real(const board_design *design, problem *why) {
    board_design *changed = design_copy(design);
    for (int square = 1; changed && square <= design_squares(design); square++) {
        snl_special special = design_special_to_make_real(design, square);
        if (special.kind) {
            advance(&changed, design_with_special(changed, 0, special, why));
        }
    }
    return changed;
}
