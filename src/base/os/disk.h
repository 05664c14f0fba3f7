// Files and folders. A write either happens whole or leaves what was there.
#ifndef DISK_H
#define DISK_H

#include "buffer.h"
#include "path.h"

#include <stdint.h>

typedef enum disk_kind { DISK_NOTHING, DISK_FILE, DISK_FOLDER, DISK_OTHER } disk_kind;

// These follow links. The time is in nanoseconds since 1970, and 0 when there is no such file.
disk_kind disk_kind_of(const char *path);
int64_t disk_changed_at(const char *path);
// The absolute path with no links in it; empty when there is nothing there.
file_path disk_real_path(const char *path);
// The rest of the way from `folder` to a file inside it, with every link followed; or empty.
file_path disk_below(const char *folder, const char *path);
// Whether both exist, and are one file or folder.
bool disk_same_file(const char *first, const char *second);

// Fills an empty buffer. Refuses, without reading or waiting, all but a plain file within the
// limit, which is a whole number of MiB.
bool disk_read(const char *path, size_t most_bytes, buffer *bytes, problem *why);
// The same, for those who act on the cause. What is UNREADABLE may be a good file: the fault lies
// with the system, as when another program holds the file or its permissions are wrong.
typedef enum disk_reading { DISK_READ, DISK_REFUSED, DISK_UNREADABLE } disk_reading;
disk_reading disk_try_read(const char *path, size_t most_bytes, buffer *bytes, problem *why);
// The first few thousand bytes of a plain file of any size; nothing when it cannot be read.
void disk_read_start(const char *path, buffer *bytes);

// Replaces the file, by way of a temporary one that is flushed to the disk and then renamed.
// The folder must exist.
bool disk_write(const char *path, const void *bytes, size_t length, problem *why);
// The same for secrets: at no time can anybody but its owner read either file.
bool disk_write_private(const char *path, const void *bytes, size_t length, problem *why);
// As disk_write, but never replaces: the file is FOLDER/STEM.EXT, or STEM-2.EXT if that is taken,
// and so on. Makes the folder. `extension` includes its dot.
bool disk_write_new(const char *folder, const char *stem, const char *extension, const void *bytes,
                    size_t length, file_path *written, problem *why);
// Renames a file within its folder, choosing the name as disk_write_new does.
bool disk_rename_new(const char *path, const char *stem, const char *extension, file_path *renamed,
                     problem *why);
// It is no failure that the file is already gone.
bool disk_remove(const char *path, problem *why);
// It must be empty.
bool disk_remove_folder(const char *path, problem *why);
// Removes the temporary files of writes that were cut off long ago.
void disk_sweep(const char *folder);
// However new, for when something must leave no copy. A write that is under way fails.
void disk_sweep_all(const char *folder);

// Makes the folder and those above it.
bool disk_make_folders(const char *path, problem *why);

typedef struct disk_listing {
    char **names;
    size_t count;
} disk_listing;

// Sorted, and without names that begin with a dot. Empty for a folder that cannot be read.
disk_listing disk_list(const char *folder);
void disk_listing_free(disk_listing *spent);

// Where things are. `inside` is a path within the folder, such as "themes/jungle", or "" for the
// folder itself; nothing need be there. The result is empty when the folder cannot be found.
// What came with the game. It is found from where the program really is, so an install can move.
file_path folders_shipped(const char *inside);
// The person's own boards, themes, saves and settings.
file_path folders_user(const char *inside);

#endif
