#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "samples.h"
#include "scratch.h"
#include "testing.h"

#include <stdio.h>

static int squares_of(const char *wanted) {
    problem why;
    board_design *design = board_shelf_open(wanted, &why);
    require(design);
    int squares = design_squares(design);
    design_destroy(design);
    return squares;
}

static file_path save(const char *name, int squares, file_path path) {
    board_design *design = design_create(name, snl_board_create(squares, NULL, 0, NULL));
    problem why;
    assert_true(board_shelf_save(design, &path, &why));
    design_destroy(design);
    return path;
}

static void a_path_comes_before_a_name(void **state) {
    (void)state;
    problem why;
    assert_int_equal(squares_of("Classic"), 100);
    assert_true(disk_make_folders("classic", &why));
    assert_int_equal(squares_of("classic"), 100);
    assert_int_equal(remove("classic"), 0);
    scratch_write("classic", "[board]\nsquares = 9");
    assert_int_equal(squares_of("classic"), 9);
    assert_int_equal(squares_of(NULL), 100);
    assert_null(board_shelf_open("clasic", &why));
    assert_contains(why.reason, "did you mean classic?");
}

static void saving_replaces_only_its_own_file(void **state) {
    (void)state;
    file_path first = save("My Board", 10, (file_path){""});
    file_path second = save("my board!", 20, (file_path){""});
    assert_string_equal(path_name(first.text), "my-board.board");
    assert_string_equal(path_name(second.text), "my-board-2.board");
    assert_string_equal(save("Renamed", 30, second).text, second.text);
    assert_int_equal(squares_of("my-board"), 10);
    assert_int_equal(squares_of("my-board-2"), 30);

    file_path copy = save("Classic", 40, folders_shipped("boards/classic.board"));
    assert_string_equal(copy.text, folders_user("boards/classic.board").text);
    assert_int_equal(squares_of("classic"), 100);
}

static void a_name_cannot_steer_its_file(void **state) {
    (void)state;
    static const char *const names[][2] = {{"../../settings", "settings"},
                                           {"C:\\a\\b", "c-a-b"},
                                           {".hidden.", "hidden"},
                                           {"-rf *?<>|", "rf"},
                                           {"%s%n", "s-n"},
                                           {"NUL", "nul-board"},
                                           {"com1", "com1-board"},
                                           {"", "board"},
                                           {"Zoë's\n\x1B[2J", "zoës-2j"},
                                           {"a\u202Eb", "a-b"},
                                           {"साँप सीढ़ी", "साँप-सीढ़ी"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(save(names[i][0], 10, (file_path){""}).text,
                            folders_user(phrase_of("boards/%s.board", names[i][1]).text).text);
    }
    buffer name = {0};
    for (int i = 0; i < DESIGN_TEXT_LETTERS; i++) {
        buffer_add(&name, "🐍");
    }
    assert_int_equal(squares_of(save(name.bytes, 12, (file_path){""}).text), 12);
    buffer_free(&name);
}

static void the_list_has_shipped_and_own_boards(void **state) {
    (void)state;
    file_path mine = save("Mine", 10, (file_path){""});
    scratch_write(folders_user("boards/spoilt.board").text, "[ladders]\n9 = 2");
    scratch_write(folders_user("boards/notes.txt").text, "Buy milk");
    board_list list = board_shelf_list();
    require(list.count >= 3);
    assert_string_equal(list.entries[2].id, "classic");
    for (int i = 2; i < list.count; i++) {
        assert_true(list.entries[i].shipped && list.entries[i].design);
    }
    const board_entry *own = list.entries;
    assert_string_equal(own[0].id, mine.text);
    assert_string_equal(own[0].design->name, "Mine");
    assert_true(!own[1].shipped && !own[1].design);
    board_list_free(&list);
}

static void a_board_too_large_to_open_is_not_saved(void **state) {
    (void)state;
    board_design *design = design_create("Wordy", snl_board_create(SNL_MAX_SQUARES, NULL, 0, NULL));
    for (int square = 1; square <= SNL_MAX_SQUARES; square++) {
        design_set_label(design, square, phrase_of("%0150d", square).text);
    }
    problem why;
    file_path path = {""};
    assert_false(board_shelf_save(design, &path, &why));
    assert_contains(why.reason, "1 MiB");
    design_destroy(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_path_comes_before_a_name),
        scratch_test(saving_replaces_only_its_own_file),
        scratch_test(a_name_cannot_steer_its_file),
        scratch_test(the_list_has_shipped_and_own_boards),
        scratch_test(a_board_too_large_to_open_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
