// The [pictures] section, and copies to send.
#include "board_file.h"
#include "board_shelf.h"
#include "disk.h"
#include "picture_store.h"
#include "scratch.h"
#include "testing.h"

#include <zip.h>

#define DRAWING "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>"

static board_design *typed(const char *rows, problem *why) {
    buffer text = {0};
    buffer_printf(&text, "[board]\nsquares = 9\n[Pictures]\n%s\n", rows);
    board_design *design = board_file_parse("typed.board", &text, why);
    buffer_free(&text);
    return design;
}

static void rows_are_read_as_people_type_them(void **state) {
    (void)state;
    static const char *const rows[][2] = {{"4 = my cat.png", "my cat.png"},
                                          {"4: cat.png # ours", "cat.png"},
                                          {"4\tcat.png\t", "cat.png"},
                                          {"Square,Picture\n4,cat.png,,", "cat.png"},
                                          {"\"4\";\"a;b.png\"", "a;b.png"},
                                          {"4 -> cat #2.png", "cat #2.png"},
                                          {"٤ pets\\cat.png", "pets/cat.png"},
                                          {"4 = \"C:\\cat.png\"\n4 = C:/cat.png", "C:/cat.png"},
                                          {"4 = 7.png", "7.png"},
                                          {"4 = \"v1.0 #2.png\"", "v1.0 #2.png"}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        problem why;
        board_design *design = typed(rows[i][0], &why);
        require(design && design->picture_count == 1);
        assert_string_equal(design_picture(design, 4), rows[i][1]);
        buffer text = {0};
        board_file_write(design, &text);
        assert_contains(text.bytes, "format = 3");
        board_design *again = board_file_parse("again", &text, &why);
        require(again);
        assert_string_equal(design_picture(again, 4), rows[i][1]);
        design_destroy(again);
        design_destroy(design);
        buffer_free(&text);
    }
}

static void the_frame_has_a_row_of_its_own(void **state) {
    (void)state;
    static const char *const rows[] = {"frame = crest.png", "Frame: crest.png # ours",
                                       "FRAME\tcrest.png", "\"frame\",\"crest.png\""};
    problem why;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        board_design *design = typed(rows[i], &why);
        require(design && design->picture_count == 1);
        assert_string_equal(design_picture(design, DESIGN_FRAME), "crest.png");
        assert_false(design_has_content(design, 0));
        design_destroy(design);
    }
    assert_null(typed("frame = a.png\nframe = b.png", &why));
    assert_contains(why.reason, "the frame has two pictures");
    assert_null(typed("frame.png", &why));
    board_design *design = board_file_read(TEST_DATA "/format-3/crest.board", &why);
    require(design && !design->notes.count);
    assert_contains(design_picture(design, DESIGN_FRAME), "pink.svg");
    design_destroy(design);
}

static void a_bad_row_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const rows[][2] = {{"10 = cat.png", "9"},
                                          {"cat.png", "a square and a file"},
                                          {"4.png", "a square and a file"},
                                          {"2 = dog.png", "two pictures"},
                                          {"4 =", "no name"},
                                          {"4 = \\\\office\\cat.png", "another computer"}};
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        problem why;
        assert_null(typed(phrase_of("2 = cat.png\n%s", rows[i][0]).text, &why));
        assert_int_equal(why.line, 5);
        assert_contains(why.reason, rows[i][1]);
    }
}

static void pictures_are_found_beside_the_file(void **state) {
    (void)state;
    problem why;
    board_design *design = board_file_read(TEST_DATA "/format-2/pictures.board", &why);
    require(design && design->picture_count == 4 && !design->notes.count);
    assert_true(
        disk_same_file(design_picture(design, 5), TEST_DATA "/format-2/pictures/quarters.png"));
    design_destroy(design);
    scratch_write("lost.board", "[pictures]\n7 = gone.png");
    design = board_file_read("lost.board", &why);
    require(design && design->notes.count == 1);
    assert_contains(design->notes.items[0].reason, "square 7 is missing");
    design_destroy(design);
}

static void a_copy_opens_whole_on_another_machine(void **state) {
    (void)state;
    problem why;
    board_design *design = board_shelf_read(TEST_DATA "/format-2/pictures.snlboard", &why);
    require(design && design->picture_count == 4 && !design->notes.count);
    assert_int_equal(question_list_count(design->questions), 1);
    buffer bytes = {0};
    assert_true(board_bundle_write(design, &bytes, &why));
    scratch_write_bytes("renamed.zip", bytes.bytes, bytes.length);
    scratch_write_bytes("cut.snlboard", bytes.bytes, bytes.length - 30);

    setenv("XDG_DATA_HOME", path_join(disk_real_path(".").text, "other").text, 1);
    board_design *received = board_shelf_read("renamed.zip", &why);
    require(received);
    assert_true(design_hash_layout(received) == design_hash_layout(design));
    assert_true(question_list_hash(received->questions) == question_list_hash(design->questions));
    assert_int_equal(scratch_count_files("other/snakes-and-ladders/pictures"), 3);
    assert_null(board_shelf_read("cut.snlboard", &why));
    assert_contains(why.reason, "cut short");
    design_destroy(received);
    design_destroy(design);
    buffer_free(&bytes);
}

static void add_entry(zipFile zip, const char *name, const char *text, size_t blanks) {
    static char block[1 << 16];
    memset(block, ' ', sizeof block);
    require(zipOpenNewFileInZip(zip, name, NULL, NULL, 0, NULL, 0, NULL, Z_DEFLATED, 1) == ZIP_OK);
    zipWriteInFileInZip(zip, text, (unsigned)strlen(text));
    for (size_t i = 0; i < blanks; i += sizeof block) {
        zipWriteInFileInZip(zip, block, sizeof block);
    }
    zipCloseFileInZip(zip);
}

static void no_name_in_a_copy_leads_outside_the_store(void **state) {
    (void)state;
    scratch_write("private.svg", DRAWING);
    file_path here = disk_real_path(".");
    file_path absolute = path_join(here.text, "absolute.svg");
    zipFile zip = zipOpen("odd.snlboard", APPEND_STATUS_CREATE);
    add_entry(
        zip, "snakes-and-ladders.board",
        path_of("[pictures]\n2 = ../../../up.svg\n3 = %s\n4 = %s/private.svg\n5 = run.sh\n6 = NUL",
                absolute.text, here.text)
            .text,
        0);
    add_entry(zip, "../../../up.svg", DRAWING, 0);
    add_entry(zip, absolute.text, DRAWING, 0);
    add_entry(zip, "run.sh", "echo", 0);
    add_entry(zip, "NUL", DRAWING, 0);
    add_entry(zip, "../settings.ini", "unasked", 0);
    zipClose(zip, NULL);
    problem why;
    board_design *design = board_shelf_read("odd.snlboard", &why);
    require(design && design->notes.count == 1);
    assert_contains(design->notes.items[0].reason, "2 pictures are missing");
    assert_true(design->picture_count == 3 && !design_picture(design, 4));
    assert_int_equal(scratch_count_files("."), 3); // with the data folder
    assert_int_equal(scratch_count_files(folders_user("").text), 1);
    assert_int_equal(scratch_count_files(folders_user("pictures").text), 3);
    design_destroy(design);
}

static void what_unpacks_past_a_limit_is_refused(void **state) {
    (void)state;
    static const size_t mebibytes[][2] = {
        {2, 0}, {0, 17}, {0, 15}}; // of the board, and of each picture
    for (size_t i = 0; i < sizeof mebibytes / sizeof *mebibytes; i++) {
        zipFile zip = zipOpen("huge.snlboard", APPEND_STATUS_CREATE);
        add_entry(zip, "snakes-and-ladders.board",
                  "[pictures]\n1 = a\n2 = b\n3 = c\n4 = d\n5 = e\n", mebibytes[i][0] << 20);
        for (char name[] = "a"; *name <= 'e'; name[0]++) {
            add_entry(zip, name, "\xFF\xD8\xFF", mebibytes[i][1] << 20);
        }
        zipClose(zip, NULL);
        problem why;
        assert_null(board_shelf_read("huge.snlboard", &why));
        assert_contains(why.reason, "64 MiB in all");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(rows_are_read_as_people_type_them),
        scratch_test(the_frame_has_a_row_of_its_own),
        scratch_test(a_bad_row_is_refused_with_its_line),
        scratch_test(pictures_are_found_beside_the_file),
        scratch_test(a_copy_opens_whole_on_another_machine),
        scratch_test(no_name_in_a_copy_leads_outside_the_store),
        scratch_test(what_unpacks_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
