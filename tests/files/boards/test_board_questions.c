// All that a question can have, in a board's file.
#include "testing.h"

#include "board_file.h"
#include "disk.h"
#include "picture_store.h"
#include "question_pictures.h"
#include "scratch.h"

#include <stdlib.h>

#define DRAWING "<svg viewBox='0 0 9 9'><rect width='9' height='9'/></svg>"

static void every_part_of_a_question_is_read_and_written_again(void **state) {
    (void)state;
    problem why;
    board_design *design = board_file_read(TEST_DATA "/format-3/questions.board", &why);
    assert_non_null(design);
    const question *shaded = question_list_at(design->questions, 0);
    assert_contains(shaded->picture, "quarters");
    assert_true(question_is_typed(shaded));
    assert_string_equal(shaded->explanation, "Three of the 4 equal parts: 3/4.");
    question_choice first = question_choice_at(question_list_at(design->questions, 1), 0);
    assert_true(!first.right && !*first.text && first.picture);
    assert_true(question_list_at(design->questions, 2)->keeps_order);
    assert_string_equal(question_spelling_word(question_list_at(design->questions, 3)),
                        "necessary");

    buffer text = {0};
    board_file_write(design, &text);
    board_design *again = board_file_parse("", &text, &why);
    assert_non_null(again);
    assert_true(question_list_hash(again->questions) == question_list_hash(design->questions));
    design_destroy(again);
    design_destroy(design);
    buffer_free(&text);
}

static board_design *board_asking(const char *lines) {
    buffer text = {0};
    buffer_printf(&text, "[questions]\n%s", lines);
    board_design *design = board_file_parse("quiz.board", &text, &(problem){0});
    require(design);
    buffer_free(&text);
    return design;
}

static void a_copy_carries_its_questions_pictures_and_names_no_others(void **state) {
    (void)state;
    problem why;
    buffer bytes = {0};
    file_path name;
    buffer_add(&bytes, DRAWING);
    require(picture_store_keep("cat.svg", &bytes, &name, &why));
    buffer_free(&bytes);
    scratch_write("private.svg", DRAWING);
    board_design *sent =
        board_asking(path_of("Q: Cat?\nanswer picture = %s\nwrong = No\nQ: Mine?\npicture = %s\n",
                             name.text, disk_real_path("private.svg").text)
                         .text);
    require(board_bundle_write(sent, &bytes, &why));

    setenv("XDG_DATA_HOME", path_join(disk_real_path(".").text, "other").text, 1);
    board_design *received = board_bundle_parse("copy", &bytes, picture_store_keep, &why);
    require(received && question_list_count(received->questions) == 1);
    assert_string_equal(question_list_at(received->questions, 0)->answer_pictures[0], name.text);
    assert_int_equal(disk_kind_of(picture_store_path(name.text).text), DISK_FILE);
    design_destroy(received);
    design_destroy(sent);
    buffer_free(&bytes);
}

static void a_picture_is_found_as_a_teacher_names_it_or_costs_its_question(void **state) {
    (void)state;
    scratch_write("Cat.SVG", DRAWING);
    scratch_write("dog.png", "no picture");
    board_design *design = board_asking("Q: 1\npicture = cat\nQ: 2\npicture = dog.png\nQ: 3\n"
                                        "picture = \\\\server\\share\\cow.png\nQ: 4\n");
    assert_string_equal(question_list_at(design->questions, 2)->picture, "cow.png");
    list_result read = {.questions = question_list_share(design->questions)};
    require(question_pictures_find("list.csv", &read, &(problem){0}));
    assert_int_equal(question_list_count(read.questions), 2);
    assert_true(disk_same_file(question_list_at(read.questions, 0)->picture, "Cat.SVG"));
    assert_contains(read.notes.items[0].reason, "dog.png");
    assert_contains(read.notes.items[1].reason, "cow.png");
    list_result_free(&read);
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_part_of_a_question_is_read_and_written_again),
        scratch_test(a_copy_carries_its_questions_pictures_and_names_no_others),
        scratch_test(a_picture_is_found_as_a_teacher_names_it_or_costs_its_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
