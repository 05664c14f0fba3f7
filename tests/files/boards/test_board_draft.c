// Two drafts in one program lock each other out just as two programs do.
#include "board_draft.h"
#include "board_file.h"
#include "board_shelf.h"
#include "design_edit.h"
#include "disk.h"
#include "samples.h"
#include "scratch.h"
#include "testing.h"

#include <stdio.h>

typedef struct editing {
    board_design *design;
    board_draft *draft;
} editing;

static editing begin_empty(void) {
    board_design *design = design_empty("Words", 6, 6);
    return (editing){design, board_draft_begin(design, "")};
}

static editing begin_from(const char *path) {
    problem why;
    board_design *design = board_file_read(path, &why);
    require(design);
    return (editing){design, board_draft_begin(design, path)};
}

static editing resume_only_draft(void) {
    draft_list list = board_draft_list();
    require(list.count == 1);
    editing work;
    problem why;
    work.draft = board_draft_resume(list.entries[0].path, &work.design, &why);
    require(work.draft);
    draft_list_free(&list);
    return work;
}

static void label(editing work, const char *text) {
    problem why;
    design_set_label(work.design, 2, text);
    assert_true(board_draft_keep(work.draft, work.design, &why));
}

static file_path save(editing work, bool as_new) {
    file_path saved;
    problem why;
    assert_true(board_draft_save(work.draft, work.design, as_new, &saved, &why));
    return saved;
}

static void end(editing work) {
    board_draft_close(work.draft);
    design_destroy(work.design);
}

static file_path own_board(void) {
    editing work = begin_empty();
    file_path saved = save(work, false);
    end(work);
    return saved;
}

static int count_drafts(void) {
    draft_list list = board_draft_list();
    int count = list.count;
    draft_list_free(&list);
    return count;
}

static void assert_labelled(const char *path, const char *text) {
    editing work = begin_from(path);
    assert_string_equal(design_label(work.design, 2), text);
    end(work);
}

static void unsaved_work_comes_back_whatever_its_labels(void **state) {
    (void)state;
    snl_generator random = {5};
    editing work = begin_empty();
    for (int square = 3; square <= 36; square++) {
        char text[DESIGN_TEXT_BYTES];
        samples_awkward_text(&random, text, 40);
        design_set_label(work.design, square, text);
    }
    label(work, "# = \"%s\"");
    board_draft_close(work.draft);
    editing again = resume_only_draft();
    samples_assert_same_design(again.design, work.design);
    assert_true(board_draft_has_changes(again.draft, again.design));
    design_destroy(work.design);
    end(again);
}

static void saving_or_undoing_it_all_leaves_no_draft(void **state) {
    (void)state;
    editing work = begin_empty();
    label(work, "one");
    label(work, NULL);
    end(work);
    assert_int_equal(count_drafts(), 0);
    work = begin_empty();
    label(work, "one");
    assert_labelled(save(work, false).text, "one");
    end(work);
    assert_int_equal(count_drafts(), 0);
}

static void two_copies_keep_out_of_each_others_drafts(void **state) {
    (void)state;
    editing first = begin_empty();
    editing second = begin_empty();
    label(first, "first");
    label(second, "second");
    assert_int_equal(count_drafts(), 0);
    problem why;
    board_design *design;
    file_path taken = folders_user("drafts/draft.board");
    assert_null(board_draft_resume(taken.text, &design, &why));
    assert_false(board_draft_discard(taken.text, &why));
    assert_contains(why.reason, "another window");
    save(second, false);
    end(second);
    end(first);
    assert_labelled(taken.text, "first");
    assert_true(board_draft_discard(taken.text, &why));
    assert_int_equal(count_drafts(), 0);
}

static void a_resumed_draft_is_saved_over_the_board_it_came_from(void **state) {
    (void)state;
    file_path original = own_board();
    editing work = begin_from(original.text);
    label(work, "changed");
    end(work);
    work = resume_only_draft();
    assert_string_equal(board_draft_replaces(work.draft), "Words");
    assert_string_equal(save(work, false).text, original.text);
    label(work, "copy");
    assert_string_equal(path_name(save(work, true).text), "words-2.board");
    assert_labelled(original.text, "changed");
    end(work);
}

static void a_board_that_another_has_changed_is_not_replaced(void **state) {
    (void)state;
    file_path original = own_board();
    editing first = begin_from(original.text);
    editing second = begin_from(original.text);
    label(first, "first");
    label(second, "second");
    save(first, false);
    assert_labelled(save(second, false).text, "second");
    assert_labelled(original.text, "first");
    end(first);
    end(second);
}

static void a_file_from_elsewhere_is_never_written(void **state) {
    (void)state;
    scratch_write("theirs.board", "[ladders]\n2 = 9 # by hand\n");
    editing work = begin_from("theirs.board");
    label(work, "mine");
    assert_string_equal(save(work, false).text, folders_user("boards/theirs.board").text);
    scratch_assert_holds("theirs.board", "[ladders]\n2 = 9 # by hand\n");
    end(work);
}

static void a_failed_write_loses_nothing_and_is_tried_again(void **state) {
    (void)state;
    problem why;
    assert_true(disk_make_folders(folders_user("").text, &why));
    scratch_write(folders_user("drafts").text, "in the way");
    scratch_write(folders_user("boards").text, "in the way");
    editing work = begin_empty();
    design_set_label(work.design, 2, "one");
    assert_false(board_draft_keep(work.draft, work.design, &why));
    assert_int_equal(remove(folders_user("drafts").text), 0);
    label(work, "two");
    file_path saved;
    assert_false(board_draft_save(work.draft, work.design, false, &saved, &why));
    end(work);
    assert_labelled(folders_user("drafts/draft.board").text, "two");
}

static void a_damaged_draft_is_listed_and_left_alone(void **state) {
    (void)state;
    problem why;
    file_path damaged = folders_user("drafts/draft.board");
    assert_true(disk_make_folders(folders_user("drafts").text, &why));
    scratch_write(damaged.text, "[ladders]\n2 = 2\n");
    editing work = begin_empty();
    label(work, "new");
    draft_list list = board_draft_list();
    require(list.count == 1);
    assert_null(list.entries[0].design);
    scratch_assert_holds(damaged.text, "[ladders]\n2 = 2\n");
    draft_list_free(&list);
    end(work);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(unsaved_work_comes_back_whatever_its_labels),
        scratch_test(saving_or_undoing_it_all_leaves_no_draft),
        scratch_test(two_copies_keep_out_of_each_others_drafts),
        scratch_test(a_resumed_draft_is_saved_over_the_board_it_came_from),
        scratch_test(a_board_that_another_has_changed_is_not_replaced),
        scratch_test(a_file_from_elsewhere_is_never_written),
        scratch_test(a_failed_write_loses_nothing_and_is_tried_again),
        scratch_test(a_damaged_draft_is_listed_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
