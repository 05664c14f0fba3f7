#include "alloc.h"
#include "backup_zip.h"
#include "disk.h"
#include "samples.h"
#include "save_file.h"
#include "scratch.h"
#include "system.h"
#include "testing.h"

#include <string.h>
#include <unistd.h>

static void put(const char *name, const char *text) {
    assert_true(disk_make_folders(path_folder(folders_user(name).text).text, &(problem){0}));
    scratch_write(folders_user(name).text, text);
}

static void assert_has(const char *name, const char *text) {
    scratch_assert_holds(folders_user(name).text, text);
}

static bool has(const char *name) {
    return disk_kind_of(folders_user(name).text) != DISK_NOTHING;
}

static void save_and_change_device(void) {
    file_path written;
    assert_true(backup_save("all", &written, NULL, &(problem){0}));
    assert_int_equal(rename(written.text, "all"), 0);
    assert_int_equal(rename(folders_user("").text, "old device"), 0);
}

// How many files it added, or -1.
static int open_backup(const char *path, problem *why) {
    backup_outcome outcome;
    bool opened = backup_open(path, &outcome, NULL, why);
    buffer_free(&outcome.settings);
    return opened ? outcome.added : -1;
}

static buffer zip_with(const char *name) {
    backup_files all = {0};
    buffer zip = {0};
    backup_files_add(&all, "boards/a.board", samples_bytes("first"), 0, &(problem){0});
    backup_files_add(&all, name, samples_bytes("second"), 0, &(problem){0});
    assert_true(backup_zip_write(&all, &zip, NULL));
    backup_files_free(&all);
    return zip;
}

static int open_zip(buffer zip, problem *why) {
    scratch_write_bytes("given", zip.bytes, zip.length);
    buffer_free(&zip);
    return open_backup("given", why);
}

static void everything_arrives_with_its_date_but_for_secrets_and_prints(void **state) {
    (void)state;
    put("boards/ليلى.board", "board");
    put("album/1.game", "game");
    put("themes/mine/pictures/empty.svg", "");
    put("settings.ini", "settings");
    put("invitation.json", "secret");
    put("prints/page.pdf", "page");
    assert_int_equal(symlink("..", folders_user("boards/round").text), 0);
    system_set_changed_at(folders_user("album/1.game").text, 1700000001);
    save_and_change_device();
    assert_true(backup_is("all"));
    backup_outcome outcome;
    assert_true(backup_open("all", &outcome, NULL, &(problem){0}));
    assert_int_equal(outcome.added, 3);
    assert_string_equal(buffer_text(&outcome.settings), "settings");
    buffer_free(&outcome.settings);
    assert_has("boards/ليلى.board", "board");
    assert_has("themes/mine/pictures/empty.svg", "");
    assert_int_equal(disk_changed_at(folders_user("album/1.game").text) / 1000000000, 1700000001);
    assert_false(has("invitation.json") || has("prints") || has("settings.ini"));
}

static void put_game(const char *board_name) {
    match *game = samples_game(board_name, 1, 4);
    buffer text = {0};
    save_file_write(game, &text);
    put("saves/current.game", text.bytes);
    buffer_free(&text);
    match_destroy(game);
}

static void nothing_that_is_there_changes_and_nothing_comes_twice(void **state) {
    (void)state;
    static const char *const names[] = {"boards/a.board", "themes/mine/theme.ini",
                                        "players/7.player", "album/1.game"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put(names[i], "theirs");
    }
    put("themes/mine/a.svg", "picture");
    put_game("Theirs");
    save_and_change_device();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put(names[i], "ours");
    }
    put_game("Ours");
    char *ours = testing_read_file(folders_user("saves/current.game").text);
    assert_int_equal(open_backup("all", &(problem){0}), 4);
    assert_int_equal(open_backup("all", &(problem){0}), 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_has(names[i], "ours");
    }
    assert_has("saves/current.game", ours);
    assert_true(has("saves/unfinished-theirs.game"));
    assert_has("boards/a-2.board", "theirs");
    assert_has("themes/mine-2/theme.ini", "theirs");
    assert_has("themes/mine-2/a.svg", "picture");
    free(ours);
}

static void no_name_leads_out_of_the_folder(void **state) {
    (void)state;
    file_path absolute = path_join(disk_real_path(".").text, "out");
    const char *const refused[] = {"../out", "boards/../../out", absolute.text, ".. /out", "a//b"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(open_zip(zip_with(refused[i]), &(problem){0}), -1);
        assert_int_equal(scratch_count_files("."), 1 + (disk_kind_of("data") == DISK_FOLDER));
        assert_false(has("boards") || has("../out"));
    }
    static const char *const renamed[][2] = {{"boards/..\\..\\out", "boards/.._.._out"},
                                             {"C:\\out", "C__out"},
                                             {"boards/CON.board", "boards/_CON.board"},
                                             {"boards/b.board.", "boards/b.board_"}};
    for (size_t i = 0; i < COUNT_OF(renamed); i++) {
        assert_true(open_zip(zip_with(renamed[i][0]), &(problem){0}) >= 0);
        assert_false(has(renamed[i][0]));
        assert_int_equal(has(renamed[i][1]), i > 0); // hidden files are left out
    }
    assert_int_equal(open_zip(zip_with("invitation.json"), &(problem){0}), 0);
}

static void a_damaged_backup_adds_nothing(void **state) {
    (void)state;
    problem why;
    buffer zip = zip_with("boards/b.board");
    zip.length -= 30;
    assert_int_equal(open_zip(zip, &why), -1);
    zip = zip_with("boards/b.board");
    for (size_t i = 0; i + 6 < zip.length; i++) {
        zip.bytes[i] ^= memcmp(zip.bytes + i, "second", 6) == 0;
    }
    assert_int_equal(open_zip(zip, &why), -1);
    assert_non_null(strstr(why.reason, "damaged"));
    assert_false(has("boards"));
}

static void format_1_opens_and_a_newer_one_says_so(void **state) {
    (void)state;
    problem why;
    assert_int_equal(open_backup(TEST_DATA "/format-3/newer.snlbackup", &why), -1);
    assert_non_null(strstr(why.reason, "newer"));
    assert_int_equal(open_backup(TEST_DATA "/format-3/all.snlbackup", &why), 2);
    assert_true(has("players/12345678.player") && has("saves/current.game"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(everything_arrives_with_its_date_but_for_secrets_and_prints),
        scratch_test(nothing_that_is_there_changes_and_nothing_comes_twice),
        scratch_test(no_name_leads_out_of_the_folder),
        scratch_test(a_damaged_backup_adds_nothing),
        scratch_test(format_1_opens_and_a_newer_one_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
