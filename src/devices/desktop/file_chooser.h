// The system's own dialog for choosing a file. The window carries on while it is open.
#ifndef FILE_CHOOSER_H
#define FILE_CHOOSER_H

#include "disk.h"

typedef struct file_chooser file_chooser;

typedef enum chooser_state {
    CHOOSER_OPEN,
    CHOOSER_CHOSE,
    CHOOSER_CANCELLED,
    CHOOSER_FAILED
} chooser_state;

// It wakes the event loop when it closes. That there is no such dialog here is a later failure.
file_chooser *file_chooser_open(const char *title);
// Once it is no longer open, this ends it and sets it to NULL. NULL counts as cancelled.
chooser_state file_chooser_collect(file_chooser **chooser, file_path *chosen, problem *why);
// The same two for any number of files. The listing has whole paths.
file_chooser *file_chooser_open_many(const char *title);
chooser_state file_chooser_collect_many(file_chooser **chooser, disk_listing *chosen, problem *why);
// For one that is no longer wanted, which may be NULL.
void file_chooser_abandon(file_chooser **chooser);

#endif
