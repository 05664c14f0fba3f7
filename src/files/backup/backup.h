// All of a person's folder as one file, to keep or to take to another device.
// docs/reference/saves.md describes it.
#ifndef BACKUP_H
#define BACKUP_H

#include "buffer.h"
#include "path.h"

#include <snl/watcher.h>

#define BACKUP_EXTENSION ".snlbackup"

// By its name or its first bytes.
bool backup_is(const char *path);
// Writes one among the copies to send. It also fails, with no problem, when it is called off.
bool backup_save(const char *stem, file_path *written, const snl_watcher *watcher, problem *why);

typedef struct backup_outcome {
    int added;       // files
    buffer settings; // to be freed; the caller knows whether they are wanted
} backup_outcome;

// Adds what the folder lacks, and changes no file that is there. Nothing is added from a backup
// that is damaged. After any other failure, opening it again adds the rest.
bool backup_open(const char *path, backup_outcome *outcome, const snl_watcher *watcher,
                 problem *why);

#endif
