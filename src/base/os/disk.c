#include "disk.h"

#include "alloc.h"
#include "system.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".snl-unfinished-"

enum { BLOCK_BYTES = 16384 };

disk_kind disk_kind_of(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return DISK_NOTHING;
    }
    return S_ISREG(facts.st_mode) ? DISK_FILE : S_ISDIR(facts.st_mode) ? DISK_FOLDER : DISK_OTHER;
}

int64_t disk_changed_at(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? system_changed_at(&facts) : 0;
}

file_path disk_real_path(const char *path) {
    return system_real_path(path);
}

file_path disk_below(const char *folder, const char *path) {
    file_path top = disk_real_path(folder);
    file_path real = disk_real_path(path);
    for (file_path above = path_folder(real.text); *top.text && *real.text;) {
        if (strcmp(above.text, top.text) == 0) {
            const char *rest = real.text + strlen(top.text);
            return path_of("%s", rest + strspn(rest, "/\\"));
        }
        file_path next = path_folder(above.text);
        if (strlen(next.text) >= strlen(above.text)) {
            break;
        }
        above = next;
    }
    return (file_path){""};
}

bool disk_same_file(const char *first, const char *second) {
    file_path real = disk_real_path(first);
    return real.text[0] && strcmp(real.text, disk_real_path(second).text) == 0;
}

static bool refuse_unless_plain(const char *path, problem *why) {
    disk_kind kind = disk_kind_of(path);
    if (kind == DISK_FOLDER) {
        return problem_set(why, path, 0, "%s", tr("this is a folder, not a file"));
    }
    return kind != DISK_OTHER ||
           problem_set(why, path, 0, "%s", tr("this is a pipe or a device, not a file"));
}

static bool cannot_read(const char *path, problem *why) {
    return problem_set(why, path, 0, tr("the file cannot be read: %s"), strerror(errno));
}

static bool cannot_write(const char *path, problem *why) {
    return problem_set(why, path, 0, tr("the file cannot be written: %s"), strerror(errno));
}

static bool read_stream(FILE *file, const char *path, size_t most_bytes, buffer *bytes,
                        problem *why) {
    struct stat facts;
    bool fits = fstat(fileno(file), &facts) != 0 || (uint64_t)facts.st_size <= most_bytes;
    // The size is not trusted to stay as it is.
    char block[BLOCK_BYTES];
    buffer_add(bytes, "");
    while (fits && !feof(file)) {
        size_t length = fread(block, 1, sizeof block, file);
        if (ferror(file)) {
            return cannot_read(path, why);
        }
        buffer_add_bytes(bytes, block, length);
        fits = bytes->length <= most_bytes;
    }
    return fits || problem_set(why, path, 0, tr("the file is larger than the limit of %d MiB"),
                               (int)(most_bytes >> 20));
}

disk_reading disk_try_read(const char *path, size_t most_bytes, buffer *bytes, problem *why) {
    if (!refuse_unless_plain(path, why)) {
        return DISK_REFUSED;
    }
    FILE *file = system_open_to_read(path);
    if (!file) {
        cannot_read(path, why);
        return DISK_UNREADABLE;
    }
    disk_reading result = read_stream(file, path, most_bytes, bytes, why) ? DISK_READ
                          : ferror(file)                                  ? DISK_UNREADABLE
                                                                          : DISK_REFUSED;
    fclose(file);
    if (result != DISK_READ) {
        buffer_free(bytes);
    }
    return result;
}

bool disk_read(const char *path, size_t most_bytes, buffer *bytes, problem *why) {
    return disk_try_read(path, most_bytes, bytes, why) == DISK_READ;
}

void disk_read_start(const char *path, buffer *bytes) {
    FILE *file = disk_kind_of(path) == DISK_FILE ? system_open_to_read(path) : NULL;
    if (file) {
        char block[BLOCK_BYTES];
        buffer_add_bytes(bytes, block, fread(block, 1, sizeof block, file));
        fclose(file);
    }
}

// Returns false, and keeps errno.
static bool discard(const char *temporary) {
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

static bool write_temporary(const char *folder, const void *bytes, size_t length, bool is_private,
                            file_path *temporary) {
    *temporary = path_join(folder, phrase_of(TEMPORARY_PREFIX "%" PRIx64, system_entropy()).text);
    FILE *file = system_create(temporary->text, is_private);
    if (!file) {
        return errno != EEXIST && discard(temporary->text);
    }
    bool written = (!length || fwrite(bytes, 1, length, file) == length) && fflush(file) == 0 &&
                   system_sync(file);
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = written ? errno : cause;
    return (written && closed) || discard(temporary->text);
}

static bool replace(const char *path, const void *bytes, size_t length, bool is_private,
                    problem *why) {
    if (!refuse_unless_plain(path, why)) {
        return false;
    }
    // A link stays a link: it is the file behind it that is replaced.
    file_path real = disk_real_path(path);
    const char *target = real.text[0] ? real.text : path;
    file_path temporary;
    if (!write_temporary(path_folder(target).text, bytes, length, is_private, &temporary)) {
        return cannot_write(path, why);
    }
    return system_replace(temporary.text, target) || discard(temporary.text) ||
           cannot_write(path, why);
}

bool disk_write(const char *path, const void *bytes, size_t length, problem *why) {
    return replace(path, bytes, length, false, why);
}

bool disk_write_private(const char *path, const void *bytes, size_t length, problem *why) {
    return replace(path, bytes, length, true, why);
}

static bool rename_to_free_name(const char *path, const char *stem, const char *extension,
                                file_path *renamed) {
    file_path base = path_join(path_folder(path).text, stem);
    *renamed = path_of("%s%s", base.text, extension);
    for (int number = 2; !system_rename_new(path, renamed->text); number++) {
        if (errno != EEXIST) {
            return false;
        }
        *renamed = path_of("%s-%d%s", base.text, number, extension);
    }
    return true;
}

bool disk_write_new(const char *folder, const char *stem, const char *extension, const void *bytes,
                    size_t length, file_path *written, problem *why) {
    if (!disk_make_folders(folder, why)) {
        return false;
    }
    file_path temporary;
    *written = path_join(folder, path_of("%s%s", stem, extension).text);
    if (!write_temporary(folder, bytes, length, false, &temporary)) {
        return cannot_write(written->text, why);
    }
    return rename_to_free_name(temporary.text, stem, extension, written) ||
           discard(temporary.text) || cannot_write(written->text, why);
}

bool disk_rename_new(const char *path, const char *stem, const char *extension, file_path *renamed,
                     problem *why) {
    return rename_to_free_name(path, stem, extension, renamed) ||
           problem_set(why, path, 0, tr("the file cannot be renamed: %s"), strerror(errno));
}

bool disk_remove(const char *path, problem *why) {
    return unlink(path) == 0 || errno == ENOENT ||
           problem_set(why, path, 0, tr("the file cannot be deleted: %s"), strerror(errno));
}

bool disk_remove_folder(const char *path, problem *why) {
    return rmdir(path) == 0 || errno == ENOENT ||
           problem_set(why, path, 0, tr("the file cannot be deleted: %s"), strerror(errno));
}

static void sweep(const char *folder, int64_t before) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strncmp(entry->d_name, TEMPORARY_PREFIX, strlen(TEMPORARY_PREFIX)) == 0) {
            file_path path = path_join(folder, entry->d_name);
            if (disk_changed_at(path.text) / 1000000000 < before) {
                unlink(path.text);
            }
        }
    }
    closedir(listing);
}

void disk_sweep(const char *folder) {
    enum { SECONDS_A_WRITE_MAY_TAKE = 3600 };
    sweep(folder, time(NULL) - SECONDS_A_WRITE_MAY_TAKE);
}

void disk_sweep_all(const char *folder) {
    sweep(folder, INT64_MAX);
}

static bool make_folders(const char *path) {
    if (disk_kind_of(path) == DISK_FOLDER || system_make_folder(path)) {
        return true;
    }
    if (errno == ENOENT) {
        char *parent = alloc_text(path_folder(path).text);
        bool made = strlen(parent) < strlen(path) && make_folders(parent);
        free(parent);
        if (made && system_make_folder(path)) {
            return true;
        }
    }
    // Another copy of the program may have made it meanwhile.
    return errno == EEXIST && disk_kind_of(path) == DISK_FOLDER;
}

bool disk_make_folders(const char *path, problem *why) {
    if (!*path) {
        return problem_set(why, NULL, 0, "%s", tr("there is no home folder to keep files in"));
    }
    return make_folders(path) ||
           problem_set(why, path, 0, tr("the folder cannot be made: %s"), strerror(errno));
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

disk_listing disk_list(const char *folder) {
    disk_listing found = {0};
    size_t capacity = 0;
    DIR *listing = opendir(folder);
    if (!listing) {
        return found;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.') {
            found.names = alloc_grow(found.names, &capacity, found.count + 1, sizeof(char *));
            found.names[found.count++] = alloc_text(entry->d_name);
        }
    }
    closedir(listing);
    if (found.count) {
        qsort(found.names, found.count, sizeof(char *), compare_names);
    }
    return found;
}

void disk_listing_free(disk_listing *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        free(spent->names[i]);
    }
    free(spent->names);
    *spent = (disk_listing){0};
}

#define FOLDER_NAME "snakes-and-ladders"

static file_path within(const char *folder, const char *inside) {
    return *inside ? path_join(folder, inside) : path_of("%s", folder);
}

file_path folders_shipped(const char *inside) {
    static const char *const layouts[] = {
        ("../share/" FOLDER_NAME), // an install, or the build tree
        "assets",                  // the Windows zip
        "../Resources",            // a macOS bundle
    };
    file_path program = system_program_path();
    for (size_t i = 0; program.text[0] && i < COUNT_OF(layouts); i++) {
        file_path folder =
            disk_real_path(path_join(path_folder(program.text).text, layouts[i]).text);
        if (disk_kind_of(path_join(folder.text, "boards").text) == DISK_FOLDER) {
            return within(folder.text, inside);
        }
    }
    return (file_path){""};
}

file_path folders_user(const char *inside) {
    return within(path_join(system_data_folder().text, FOLDER_NAME).text, inside);
}
