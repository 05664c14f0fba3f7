// Named sets of questions in the person's folder.
#include "testing.h"

#include "design_edit.h"
#include "disk.h"
#include "question_sets.h"
#include "scratch.h"

static question_list *list_of(const char *text) {
    question_list *list = question_list_create();
    question_list_add(list, &(question){text, .answers = {"yes"}, .answer_count = 1});
    return list;
}

static phrase add(const char *name, const char *text) {
    question_set set = {.name = phrase_of("%s", name), .questions = list_of(text)};
    assert_true(question_set_add(&set, &(problem){0}));
    phrase id = set.id;
    question_set_release(&set);
    return id;
}

static board_design *board_with(const char *name, const char *own_question) {
    board_design *design = design_empty(name, 5, 4);
    question_list *own = own_question ? list_of(own_question) : NULL;
    design_set_questions(design, own);
    question_list_release(own);
    return design;
}

// The name of the set that such a board would be played with.
static phrase in_use(const char *board, const char *own_question) {
    board_design *design = board_with(board, own_question);
    question_set set;
    assert_true(question_set_in_use(design, &set, &(problem){0}));
    phrase name = set.name;
    question_set_release(&set);
    design_destroy(design);
    return name;
}

static void install(const char *sample, const char *inside) {
    char *text = testing_read_file(path_join(TEST_DATA, sample).text);
    require(disk_make_folders(path_folder(folders_user(inside).text).text, &(problem){0}));
    scratch_write(folders_user(inside).text, text);
    free(text);
}

static void a_new_set_replaces_none(void **state) {
    (void)state;
    phrase first = add("Week 1", "One?");
    add("Week 1", "Two?");
    add("../week 1", "Three?");
    add("", "apple\nor pear?");
    assert_string_equal(add("The same again", "One?").text, first.text);
    question_shelf shelf = question_shelf_read();
    require(shelf.count == 4);
    const char *const names[] = {"../week 1", "apple or pear?", "Week 1", "Week 1 (2)"};
    for (size_t i = 0; i < 4; i++) {
        assert_string_equal(shelf.sets[i].name.text, names[i]);
    }
    assert_string_equal(question_list_at(shelf.sets[2].questions, 0)->text, "One?");
    question_shelf_free(&shelf);
}

static void a_set_gives_way_to_questions_that_it_was_not_chosen_over(void **state) {
    (void)state;
    problem why;
    board_design *design = board_with("Farm", "Its own?");
    phrase id = add("Mine", "One?");
    assert_true(question_set_use(id.text, design, &why));
    assert_string_equal(in_use("Farm", "Its own?").text, "Mine");
    assert_string_equal(in_use("Plain", NULL).text, "Mine");
    assert_string_equal(in_use("Farm", "A newer one?").text, "");
    assert_true(question_set_delete(id.text, &why));
    assert_string_equal(in_use("Plain", NULL).text, "");
    assert_int_equal(scratch_count_files(folders_user("deleted").text), 1);
    design_destroy(design);
}

static void the_one_list_of_an_earlier_release_becomes_a_set(void **state) {
    (void)state;
    install("format-2/last-questions.board", "last-questions.board");
    assert_false(question_shelf_is_empty());
    assert_string_equal(in_use("Plain", NULL).text, "Who purrs?");
    assert_string_equal(in_use("Farm", "Its own?").text, "Who purrs?");
    assert_string_equal(in_use("Zoo", "Its own?").text, "");
    assert_int_equal(disk_kind_of(folders_user("last-questions.board").text), DISK_NOTHING);
    question_shelf shelf = question_shelf_read();
    require(shelf.count == 1 && question_list_count(shelf.sets[0].questions) == 2);
    assert_string_equal(question_list_at(shelf.sets[0].questions, 0)->wrong[0], "dog");
    question_shelf_free(&shelf);
}

static void that_list_is_played_and_left_alone_when_it_cannot_be_moved(void **state) {
    (void)state;
    install("format-2/last-questions.board", "last-questions.board");
    scratch_write(folders_user("questions").text, "in the way of the folder");
    assert_string_not_equal(in_use("Plain", NULL).text, "");
    assert_int_equal(disk_kind_of(folders_user("last-questions.board").text), DISK_FILE);
}

static void stored_sets_open_and_a_damaged_one_is_named(void **state) {
    (void)state;
    install("format-3/questions/farm-animals.board", "questions/farm-animals.board");
    install("format-3/questions-in-use.ini", "questions-in-use.ini");
    scratch_write(folders_user("questions/broken.board").text, "[board]\nsquares = many\n");
    assert_string_equal(in_use("Plain", NULL).text, "Farm animals");
    question_shelf shelf = question_shelf_read();
    require(shelf.count == 1 && shelf.unread.count == 1);
    assert_contains(shelf.unread.items[0].file, "broken.board");
    question_shelf_free(&shelf);
}

static void the_longest_list_opens_again(void **state) {
    (void)state;
    problem why;
    question_set set = {.questions = question_list_create()};
    for (int i = 0; i < QUESTION_LIST_MOST; i++) {
        phrase text = phrase_of("\"# %0490d;\n[x]", i);
        question_list_add(set.questions,
                          &(question){text.text, .answers = {text.text}, .answer_count = 1});
    }
    assert_true(question_set_add(&set, &why));
    question_set again;
    assert_true(question_set_open(set.id.text, &again, &why));
    assert_true(question_list_hash(again.questions) == question_list_hash(set.questions));
    question_set_release(&again);
    question_set_release(&set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_set_replaces_none),
        scratch_test(a_set_gives_way_to_questions_that_it_was_not_chosen_over),
        scratch_test(the_one_list_of_an_earlier_release_becomes_a_set),
        scratch_test(that_list_is_played_and_left_alone_when_it_cannot_be_moved),
        scratch_test(stored_sets_open_and_a_damaged_one_is_named),
        scratch_test(the_longest_list_opens_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
