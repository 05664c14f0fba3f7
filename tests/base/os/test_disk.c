#include "disk.h"
#include "scratch.h"
#include "system.h"
#include "testing.h"

#include <unistd.h>
#include <utime.h>

#define MIB ((size_t)1 << 20)

static void assert_unreadable(const char *path, const char *reason) {
    buffer bytes = {0};
    problem why;
    assert_false(disk_read(path, MIB, &bytes, &why));
    assert_string_equal(why.file, path);
    assert_contains(why.reason, reason);
    assert_null(bytes.bytes);
}

static void only_plain_files_within_the_limit_are_read(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_unreadable("pipe", "pipe");
    assert_unreadable(".", "folder");
    assert_unreadable("missing", "cannot be read");

    scratch_write("large", "");
    assert_int_equal(truncate("large", MIB), 0);
    buffer bytes = {0};
    problem why;
    assert_true(disk_read("large", MIB, &bytes, &why));
    assert_int_equal(bytes.length, MIB);
    buffer_free(&bytes);
    assert_int_equal(truncate("large", MIB + 1), 0);
    assert_unreadable("large", "1 MiB");
}

static void writing_keeps_links_and_pipes(void **state) {
    (void)state;
    problem why;
    scratch_write("real", "old");
    assert_int_equal(symlink("real", "link"), 0);
    assert_true(disk_write("link", "new", 3, &why));
    scratch_assert_holds("real", "new");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_false(disk_write("pipe", "new", 3, &why));
    assert_int_equal(disk_kind_of("pipe"), DISK_OTHER);
    assert_false(disk_write("missing/file", "new", 3, &why));
    assert_int_equal(scratch_count_files("."), 3);
}

static void folders_are_made_and_listed(void **state) {
    (void)state;
    problem why;
    assert_true(disk_make_folders("a/b/c/", &why));
    assert_true(disk_make_folders("a/b", &why));
    scratch_write("a/a", "");
    scratch_write("a/.hidden", "");
    assert_false(disk_make_folders("a/a/b", &why));
    disk_listing files = disk_list("a");
    assert_int_equal(files.count, 2);
    assert_string_equal(files.names[0], "a");
    assert_string_equal(files.names[1], "b");
    disk_listing_free(&files);
    assert_int_equal(disk_list("missing").count, 0);
}

static void only_old_temporary_files_are_swept(void **state) {
    (void)state;
    scratch_write(".snl-unfinished-1", "");
    scratch_write(".snl-unfinished-2", "");
    scratch_write("old.game", "");
    assert_int_equal(utime(".snl-unfinished-1", &(struct utimbuf){1, 1}), 0);
    assert_int_equal(utime("old.game", &(struct utimbuf){1, 1}), 0);
    disk_sweep(".");
    assert_int_equal(disk_kind_of(".snl-unfinished-1"), DISK_NOTHING);
    assert_int_equal(scratch_count_files("."), 2);
}

static void the_user_folder_follows_the_environment(void **state) {
    assert_string_equal(folders_user("saves").text,
                        path_join(*state, "data/snakes-and-ladders/saves").text);
    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("HOME", *state, 1);
    assert_contains(folders_user("").text, *state);
    unsetenv("HOME");
    problem why;
    assert_false(disk_make_folders(folders_user("saves").text, &why));
    assert_contains(why.reason, "no home folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_plain_files_within_the_limit_are_read),
        scratch_test(writing_keeps_links_and_pipes),
        scratch_test(folders_are_made_and_listed),
        scratch_test(only_old_temporary_files_are_swept),
        scratch_test(the_user_folder_follows_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
