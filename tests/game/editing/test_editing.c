// The workshop's model: edits, carrying a jump, word lists, undo and redo.
#include "alloc.h"
#include "design_edit.h"
#include "jump_drag.h"
#include "testing.h"
#include "versions.h"

#include <snl/game.h>

static board_design *sample(void) {
    static const snl_jump jumps[] = {{3, 16}, {32, 9}};
    return design_create("Sample", snl_board_create(36, jumps, COUNT_OF(jumps), NULL));
}

// Picks up whatever is on one square, and lets go on another.
static board_design *drag_between(jump_drag *drag, const board_design *design, int from, int to) {
    jump_drag_take(drag, jump_drag_jump_at(design, from), from);
    jump_drag_move(drag, design, to);
    return jump_drag_let_go(drag);
}

static void assert_dragged(int from, int to, snl_jump expected, size_t count) {
    board_design *design = sample();
    jump_drag drag = {0};
    board_design *changed = drag_between(&drag, design, from, to);
    require(changed);
    assert_int_equal(snl_board_jump_from(changed->board, expected.from), expected.to);
    assert_int_equal(snl_board_jump_count(changed->board), count);
    design_destroy(changed);
    design_destroy(design);
}

static void a_drag_adds_a_jump_or_moves_an_end(void **state) {
    (void)state;
    assert_dragged(5, 20, (snl_jump){5, 20}, 3);
    assert_dragged(20, 5, (snl_jump){20, 5}, 3);
    assert_dragged(3, 7, (snl_jump){7, 16}, 2);
    assert_dragged(16, 22, (snl_jump){3, 22}, 2);
    assert_dragged(9, 35, (snl_jump){32, 35}, 2);
}

static void a_drag_that_ends_where_it_began_or_off_the_board_is_nothing(void **state) {
    (void)state;
    board_design *design = sample();
    jump_drag drag = {0};
    for (int end = 0; end <= 16; end += 16) {
        jump_drag_take(&drag, jump_drag_jump_at(design, 16), 16);
        jump_drag_move(&drag, design, 3);
        assert_true(drag.refused);
        jump_drag_move(&drag, design, 20);
        assert_non_null(drag.outcome);
        jump_drag_move(&drag, design, end);
        assert_null(jump_drag_let_go(&drag));
        assert_false(drag.refused);
    }
    design_destroy(design);
}

static void an_invalid_jump_is_refused_with_its_reason(void **state) {
    (void)state;
    board_design *design = sample();
    jump_drag drag = {0};
    assert_null(drag_between(&drag, design, 36, 20));
    assert_contains(drag.why.reason, "starts on the last square");
    assert_null(drag_between(&drag, design, 3, 32));
    assert_contains(drag.why.reason, "two jumps start on square 32");
    jump_drag_take(&drag, (snl_jump){0}, 16);
    jump_drag_move(&drag, design, 3);
    assert_null(jump_drag_let_go(&drag));
    assert_true(drag.refused);
    assert_contains(drag.why.reason, "cycle");

    board_design *shared_end = drag_between(&drag, design, 5, 16);
    require(shared_end);
    assert_null(drag_between(&drag, shared_end, 5, 3));
    assert_contains(drag.why.reason, "already a jump from 3 to 16");
    design_destroy(shared_end);
    design_destroy(design);
}

// Snakes on all of 20 to 25 are a wall, which only the ladder crosses.
static board_design *walled(size_t jumps) {
    static const snl_jump all[] = {{20, 2}, {21, 2}, {22, 2}, {23, 2}, {24, 2}, {25, 2}, {10, 30}};
    return design_create("Wall", snl_board_create(36, all, jumps, NULL));
}

static void no_edit_may_leave_a_game_that_cannot_be_finished(void **state) {
    (void)state;
    board_design *gap = walled(5);
    board_design *bridged = walled(7);
    problem why;
    assert_null(design_with_jump(gap, 0, (snl_jump){25, 2}, &why));
    assert_null(design_with_jump(bridged, 10, (snl_jump){0}, &why));
    assert_null(design_with_size(bridged, 28, 4, &why));
    snl_rules small_die = snl_rules_default();
    small_die.sides = 5;
    assert_null(design_with_rules(gap, &small_die, &why));
    design_destroy(gap);
    design_destroy(bridged);
}

static void a_board_that_cannot_be_played_can_be_mended_in_steps(void **state) {
    (void)state;
    board_design *stuck = walled(6);
    problem why;
    board_design *still_stuck = design_with_jump(stuck, 0, (snl_jump){4, 8}, &why);
    assert_non_null(still_stuck);
    design_destroy(still_stuck);
    design_destroy(stuck);
}

static void resizing_keeps_what_fits(void **state) {
    (void)state;
    board_design *design = sample();
    design_set_label(design, 32, "kept");
    design_set_label(design, 33, "dropped");
    problem why;
    board_design *small = design_with_size(design, 32, 8, &why);
    require(small);
    assert_int_equal(small->columns, 8);
    assert_int_equal(snl_board_jump_count(small->board), 1);
    assert_int_equal(snl_board_jump_from(small->board, 3), 16);
    assert_int_equal(design_label_count(small), 1);
    assert_string_equal(design_label(small, 32), "kept");
    design_destroy(small);
    design_destroy(design);
}

static void words_go_in_order_on_free_squares(void **state) {
    (void)state;
    board_design *design = sample();
    design_set_label(design, 20, "mine");
    word_list list = {0};
    problem why;
    for (int count = 1; count <= 35; count++) {
        word_list_add(&list, phrase_of("%d", count).text);
        board_design *worded =
            design_with_words(design, (const char *const *)list.words, count, &why);
        require(worded);
        assert_string_equal(design_label(worded, 20), "mine");
        int seen = 0;
        int last = 0;
        for (int square = 1; square <= 36; square++) {
            if (square != 20 && design_label(worded, square)) {
                assert_string_equal(design_label(worded, square), list.words[seen++]);
                assert_true(count > 29 || !jump_drag_jump_at(design, square).from);
                assert_true(square - last <= 36 / count + 4);
                last = square;
            }
        }
        assert_int_equal(seen, count);
        design_destroy(worded);
    }
    word_list_add(&list, "one too many");
    assert_null(design_with_words(design, (const char *const *)list.words, list.count, &why));
    assert_contains(why.reason, "more words than empty squares");
    word_list_free(&list);
    design_destroy(design);
}

static void words_are_cleaned(void **state) {
    (void)state;
    word_list list = {0};
    const char *const given[] = {" Zoë \r\n", " \n", "be kind,\nalways", "7 \x1b× 8", "\xff"};
    for (size_t i = 0; i < 5; i++) {
        word_list_add(&list, given[i]);
    }
    require(list.count == 4);
    assert_string_equal(list.words[0], "Zoë");
    assert_string_equal(list.words[1], "be kind, always");
    assert_string_equal(list.words[2], "7  × 8");
    assert_string_equal(list.words[3], "?");
    word_list_add(&list, phrase_of("é%0300d", 0).text);
    assert_int_equal(utf8_length(list.words[4]), DESIGN_TEXT_LETTERS);
    word_list_free(&list);
}

static void rename_to(versions *all, const char *name, void (*add)(versions *, board_design *)) {
    add(all, design_with_name(versions_current(all), name));
}

static void undo_and_redo_step_through_whole_edits(void **state) {
    (void)state;
    versions all;
    versions_begin(&all, sample());
    rename_to(&all, "Sample", versions_add);
    assert_false(versions_can_step(&all, -1));
    rename_to(&all, "One", versions_add);
    rename_to(&all, "Two", versions_amend);
    versions_step(&all, -1);
    assert_string_equal(versions_current(&all)->name, "Sample");
    versions_step(&all, 1);
    assert_string_equal(versions_current(&all)->name, "Two");
    rename_to(&all, "Sample", versions_amend);
    assert_false(versions_can_step(&all, -1) || versions_can_step(&all, 1));

    for (int i = 1; i <= MOST_VERSIONS + 10; i++) {
        rename_to(&all, phrase_of("%d", i).text, versions_add);
    }
    while (versions_can_step(&all, -1)) {
        versions_step(&all, -1);
    }
    assert_string_equal(versions_current(&all)->name, "11");
    rename_to(&all, "Branch", versions_add);
    assert_false(versions_can_step(&all, 1));
    versions_end(&all);
}

static int any_square(snl_generator *random, const board_design *design) {
    return 1 + (int)(snl_generator_next(random) % (uint64_t)design_squares(design));
}

static void random_edits_stay_playable_and_all_undo(void **state) {
    (void)state;
    snl_generator random = {6};
    versions all;
    versions_begin(&all, sample());
    uint64_t hashes[MOST_VERSIONS] = {design_hash(versions_current(&all))};
    jump_drag drag = {0};
    int refused = 0;
    for (int i = 1; i < MOST_VERSIONS; i++) {
        const board_design *design = versions_current(&all);
        int from = any_square(&random, design);
        int to = any_square(&random, design);
        problem why;
        board_design *changed = i % 50 == 0  ? design_with_size(design, 8 + from, 4, &why)
                                : i % 9 == 0 ? design_with_jump(design, from, (snl_jump){0}, &why)
                                             : drag_between(&drag, design, from, to);
        refused += !changed;
        if (changed) {
            snl_game game;
            assert_true(snl_game_start(&game, changed->board, &changed->rules, 2, NULL));
            versions_add(&all, changed);
            hashes[all.current] = design_hash(versions_current(&all));
        }
    }
    assert_true(refused > 20 && all.count > 100);
    while (versions_can_step(&all, -1)) {
        versions_step(&all, -1);
        assert_int_equal(design_hash(versions_current(&all)), hashes[all.current]);
    }
    versions_end(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_adds_a_jump_or_moves_an_end),
        cmocka_unit_test(a_drag_that_ends_where_it_began_or_off_the_board_is_nothing),
        cmocka_unit_test(an_invalid_jump_is_refused_with_its_reason),
        cmocka_unit_test(no_edit_may_leave_a_game_that_cannot_be_finished),
        cmocka_unit_test(a_board_that_cannot_be_played_can_be_mended_in_steps),
        cmocka_unit_test(resizing_keeps_what_fits),
        cmocka_unit_test(words_go_in_order_on_free_squares),
        cmocka_unit_test(words_are_cleaned),
        cmocka_unit_test(undo_and_redo_step_through_whole_edits),
        cmocka_unit_test(random_edits_stay_playable_and_all_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
