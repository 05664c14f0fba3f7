#include "scratch.h"

#include "testing.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_PATH = 4096 };

int scratch_enter(void **state) {
    const char *parent = getenv("TMPDIR");
    char *folder = calloc(MOST_PATH, 1);
    require(folder);
    *state = folder;
    snprintf(folder, MOST_PATH, "%s/snl-test-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    require(mkdtemp(folder));
    char data[MOST_PATH + sizeof "/data"];
    snprintf(data, sizeof data, "%s/data", folder);
    return chdir(folder) || setenv("XDG_DATA_HOME", data, 1);
}

static const char *next_name(DIR *listing) {
    const struct dirent *entry;
    do {
        entry = readdir(listing);
    } while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0));
    return entry ? entry->d_name : NULL;
}

static int remove_tree(const char *path) {
    struct stat facts;
    DIR *listing = lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode) ? opendir(path) : NULL;
    if (listing) {
        for (const char *name; (name = next_name(listing));) {
            char inner[MOST_PATH];
            snprintf(inner, sizeof inner, "%s/%s", path, name);
            remove_tree(inner);
        }
        closedir(listing);
    }
    return remove(path);
}

int scratch_leave(void **state) {
    int failed = chdir("/") || remove_tree(*state);
    free(*state);
    return failed;
}

void scratch_write_bytes(const char *path, const void *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    require(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

void scratch_write(const char *path, const char *text) {
    scratch_write_bytes(path, text, strlen(text));
}

void scratch_assert_holds(const char *path, const char *text) {
    char *actual = testing_read_file(path);
    assert_string_equal(actual, text);
    free(actual);
}

int scratch_count_files(const char *folder) {
    DIR *listing = opendir(folder);
    require(listing);
    int count = 0;
    while (next_name(listing)) {
        count++;
    }
    closedir(listing);
    return count;
}
