// What goes into a backup, and how its files join those that are there.
#include "backup_zip.h"

#include "alloc.h"
#include "disk.h"
#include "save_folder.h"
#include "system.h"
#include "value.h"
#include "watch.h"

#include <string.h>
#include <time.h>

#define SETTINGS "settings.ini"

typedef struct backup_file backup_file;

static bool is_within(const char *name, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(name, folder, length) == 0 && (name[length] == '/' || !name[length]);
}

// What has been handed over already or can be made again, and the secrets of an invitation.
static bool is_left_out(const char *name) {
    static const char *const LEFT_OUT[] = {"prints", "tables",          "to-send",
                                           "opened", "pictures/shrunk", "invitation.json"};
    bool left_out = name[0] == '.' || strstr(name, "/.");
    for (size_t i = 0; i < COUNT_OF(LEFT_OUT); i++) {
        left_out |= is_within(name, LEFT_OUT[i]) || value_same_name(name, LEFT_OUT[i]);
    }
    return left_out;
}

// A link may lead back to a folder above it.
static bool goes_round(const char *name) {
    file_path above = path_of("%s", name);
    for (char *slash; (slash = strrchr(above.text, '/'));) {
        *slash = '\0';
        if (disk_same_file(folders_user(name).text, folders_user(above.text).text)) {
            return true;
        }
    }
    return *name && disk_same_file(folders_user(name).text, folders_user("").text);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders go
static bool gather(const char *name, backup_files *all, const snl_watcher *watcher, problem *why) {
    file_path path = folders_user(name);
    disk_kind kind = is_left_out(name) ? DISK_NOTHING : disk_kind_of(path.text);
    if (kind == DISK_FILE) {
        buffer bytes = {0};
        uint32_t changed_at = (uint32_t)(disk_changed_at(path.text) / 1000000000);
        return watch_carry_on(watcher, 0) && disk_read(path.text, BACKUP_MOST_BYTES, &bytes, why) &&
               backup_files_add(all, name, bytes, changed_at, why);
    }
    if (kind != DISK_FOLDER || goes_round(name)) {
        return true;
    }
    disk_listing inside = disk_list(path.text);
    bool good = true;
    for (size_t i = 0; good && i < inside.count; i++) {
        file_path next = path_of("%s%s%s", name, *name ? "/" : "", inside.names[i]);
        good = !*next.text || gather(next.text, all, watcher, why);
    }
    disk_listing_free(&inside);
    return good;
}

bool backup_save(const char *stem, file_path *written, const snl_watcher *watcher, problem *why) {
    backup_files all = {0};
    buffer zip = {0};
    bool good = gather("", &all, watcher, why) && backup_zip_write(&all, &zip, watcher);
    backup_files_free(&all);
    good = good && disk_write_new(folders_user("to-send").text, stem, BACKUP_EXTENSION, zip.bytes,
                                  zip.length, written, why);
    buffer_free(&zip);
    return good;
}

static bool holds(const char *path, const buffer *bytes) {
    buffer there = {0};
    bool same = disk_read(path, BACKUP_MOST_BYTES, &there, &(problem){0}) &&
                there.length == bytes->length &&
                memcmp(buffer_text(&there), buffer_text(bytes), there.length) == 0;
    buffer_free(&there);
    return same;
}

static bool folder_holds(const char *folder, const buffer *bytes) {
    disk_listing files = disk_list(folder);
    bool found = false;
    for (size_t i = 0; i < files.count && !found; i++) {
        found = holds(path_join(folder, files.names[i]).text, bytes);
    }
    disk_listing_free(&files);
    return found;
}

// Under another name if that one is taken. The album goes by its files' dates.
static bool write_new(const char *path, const backup_file *file, file_path *written, problem *why) {
    file_path stem = path_stem(path);
    if (!disk_write_new(path_folder(path).text, stem.text, path_name(path) + strlen(stem.text),
                        buffer_text(&file->bytes), file->bytes.length, written, why)) {
        return false;
    }
    if (file->changed_at && (int64_t)file->changed_at < time(NULL)) {
        system_set_changed_at(written->text, file->changed_at);
    }
    return true;
}

static bool add_file(const backup_file *file, int *added, problem *why) {
    file_path path = folders_user(file->name);
    file_path folder = path_folder(path.text);
    bool taken = disk_kind_of(path.text) != DISK_NOTHING;
    // There the name says which player or game it is, and a second file would count twice.
    bool is_one_of_a_kind = !strchr(file->name, '/') || is_within(file->name, "players") ||
                            is_within(file->name, "album");
    int slot = is_within(file->name, "saves") ? save_folder_slot_of(path_name(file->name)) : 0;
    if ((taken && (is_one_of_a_kind || holds(path.text, &file->bytes))) ||
        ((taken || slot) && folder_holds(folder.text, &file->bytes))) {
        return true;
    }
    // A game in progress stays so only where there is no other. Any other slot is a window's.
    bool shelved = slot > 1 || (slot && taken);
    file_path written;
    if (!write_new(shelved ? path_join(folder.text, "arrived.game").text : path.text, file,
                   &written, why)) {
        return false;
    }
    shelving done = shelved ? save_folder_shelve(written.text, why) : SHELVING_KEPT_UNFINISHED;
    *added += done == SHELVING_KEPT_UNFINISHED;
    return done != SHELVING_FAILED;
}

// The length of "themes/NAME" or "journeys/NAME" at the start of a file's name, or 0.
static size_t set_length(const char *name) {
    const char *second = strchr(name, '/');
    const char *third = second ? strchr(second + 1, '/') : NULL;
    return third && (is_within(name, "themes") || is_within(name, "journeys"))
               ? (size_t)(third - name)
               : 0;
}

// A theme's or a journey's files name each other, so they stay together: in the first folder, of
// NAME, NAME-2 and so on, that has nothing else under their names.
static bool add_set(const backup_file *files, size_t count, int *added, problem *why) {
    size_t length = set_length(files->name);
    file_path first = folders_user(path_of("%.*s", (int)length, files->name).text);
    file_path folder = first;
    size_t agreed = 0;
    for (int number = 2; agreed < count;) {
        file_path path = path_join(folder.text, files[agreed].name + length + 1);
        if (disk_kind_of(path.text) == DISK_NOTHING || holds(path.text, &files[agreed].bytes)) {
            agreed++;
        } else {
            folder = path_of("%s-%d", first.text, number++);
            agreed = 0;
        }
    }
    for (size_t i = 0; i < count; i++) {
        file_path path = path_join(folder.text, files[i].name + length + 1);
        if (disk_kind_of(path.text) == DISK_NOTHING && !is_left_out(files[i].name)) {
            if (!write_new(path.text, &files[i], &(file_path){""}, why)) {
                return false;
            }
            ++*added;
        }
    }
    return true;
}

bool backup_open(const char *path, backup_outcome *outcome, const snl_watcher *watcher,
                 problem *why) {
    *outcome = (backup_outcome){0};
    backup_files all = {0};
    bool good = backup_zip_read(path, &all, WATCH_PART(watcher, 0, 0.2), why);
    for (size_t i = 0, next = 1; good && i < all.count; i = next++) {
        const backup_file *file = &all.items[i];
        size_t set = set_length(file->name);
        while (set && next < all.count && strncmp(file->name, all.items[next].name, set + 1) == 0) {
            next++;
        }
        if (set) {
            good = add_set(file, next - i, &outcome->added, why);
        } else if (strcmp(file->name, SETTINGS) == 0) {
            buffer_add_bytes(&outcome->settings, buffer_text(&file->bytes), file->bytes.length);
        } else if (!is_left_out(file->name)) {
            good = add_file(file, &outcome->added, why);
        }
        good = good && watch_carry_on(watcher, 0.2 + 0.8 * (double)i / (double)all.count);
    }
    backup_files_free(&all);
    return good;
}
