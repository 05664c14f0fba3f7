// A backup's files in memory, and the zip that holds them.
#ifndef BACKUP_ZIP_H
#define BACKUP_ZIP_H

#include "backup.h"

#include <stdint.h>

enum {
    BACKUP_MOST_MIB = 256,
    BACKUP_MOST_BYTES = BACKUP_MOST_MIB << 20,
    BACKUP_MOST_FILES = 60000
};

typedef struct backup_files {
    struct backup_file {
        char *name; // within the folder, with "/" between its parts
        buffer bytes;
        uint32_t changed_at; // in seconds since 1970; 0 when it is not known
    } * items;
    size_t count, capacity;
    size_t bytes; // in all
} backup_files;

// Takes over the bytes. Fails once the files pass a limit.
bool backup_files_add(backup_files *all, const char *name, buffer bytes, uint32_t changed_at,
                      problem *why);
void backup_files_free(backup_files *spent);

bool backup_zip_write(const backup_files *all, buffer *out, const snl_watcher *watcher);
// Sorts them by name. No name leads out of a folder, or means something else on some system.
bool backup_zip_read(const char *path, backup_files *all, const snl_watcher *watcher, problem *why);

#endif
