// Every edit keeps a board's goal and specials, unless it is about them.
#include "alloc.h"
#include "design_edit.h"
#include "testing.h"

static board_design *sample(void) {
    static const snl_jump jumps[] = {{3, 16}, {36, 9}};
    static const snl_special specials[] = {
        {5, SNL_SPECIAL_MISS_TURN, 0}, {22, SNL_SPECIAL_FORWARD, 4}, {24, SNL_SPECIAL_BACK, 3}};
    snl_board_plan plan = {36, jumps, COUNT_OF(jumps), 34, specials, COUNT_OF(specials)};
    board_design *made = design_create("Sample", snl_board_build(&plan, NULL));
    made->rules.overshoot = SNL_OVERSHOOT_WIN;
    return made;
}

// Destroys the design.
static void assert_has(board_design *design, int goal, size_t jumps, size_t specials) {
    require(design);
    snl_board_plan plan = snl_board_plan_of(design->board);
    assert_int_equal(plan.goal, goal);
    assert_int_equal(plan.jump_count, jumps);
    assert_int_equal(plan.special_count, specials);
    design_destroy(design);
}

static void other_edits_keep_what_fits(void **state) {
    (void)state;
    problem why;
    board_design *design = sample();
    assert_has(design_copy(design), 34, 2, 3);
    assert_has(design_with_jump(design, 3, (snl_jump){0}, &why), 34, 1, 3);
    assert_has(design_with_size(design, 49, 7, &why), 34, 2, 3);
    assert_has(design_with_size(design, 25, 5, &why), 25, 1, 2);
    assert_has(design_with_size(design, 24, 6, &why), 24, 1, 1);
    design_destroy(design);
    design = design_empty("Plain", 5, 5);
    assert_has(design_with_size(design, 36, 6, &why), 36, 0, 0);
    design_destroy(design);
}

static void a_special_is_added_replaced_moved_and_removed(void **state) {
    (void)state;
    problem why;
    board_design *design = sample();
    snl_special again = {7, SNL_SPECIAL_THROW_AGAIN, 0};
    assert_has(design_with_special(design, 0, again, &why), 34, 2, 4);
    assert_has(design_with_special(design, 5, again, &why), 34, 2, 3);
    assert_has(design_with_special(design, 5, (snl_special){0}, &why), 34, 2, 2);
    again.square = 5;
    board_design *replaced = design_with_special(design, 0, again, &why);
    require(replaced);
    assert_int_equal(snl_board_special_on(replaced->board, 5).kind, SNL_SPECIAL_THROW_AGAIN);
    assert_int_not_equal(design_hash_game(replaced), design_hash_game(design));
    assert_int_not_equal(design_hash_layout(replaced), design_hash_layout(design));
    assert_has(replaced, 34, 2, 3);
    again.square = 3;
    assert_null(design_with_special(design, 0, again, &why));
    design_destroy(design);
}

static void the_goal_moves_only_to_a_free_square(void **state) {
    (void)state;
    problem why;
    board_design *design = sample();
    board_design *moved = design_with_goal(design, 30, &why);
    require(moved);
    assert_int_not_equal(design_hash_game(moved), design_hash_game(design));
    assert_has(moved, 30, 2, 3);
    assert_null(design_with_goal(design, 36, &why));
    assert_null(design_with_goal(design, 24, &why));
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_edits_keep_what_fits),
        cmocka_unit_test(a_special_is_added_replaced_moved_and_removed),
        cmocka_unit_test(the_goal_moves_only_to_a_free_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
