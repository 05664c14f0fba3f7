// Tables for a lesson on probability, as files in the person's own folder.
#ifndef LESSON_TABLES_H
#define LESSON_TABLES_H

#include "design.h"
#include "path.h"

#include <snl/watcher.h>
#include <stdint.h>

typedef struct lesson_order {
    int players;
    int games;
    uint64_t seed;
} lesson_order;

typedef struct lesson_files {
    file_path rounds, games;
} lesson_files;

// Writes both or neither, and replaces no file. `watcher` may be NULL.
bool lesson_tables_save(const board_design *design, lesson_order order, const snl_watcher *watcher,
                        lesson_files *written, problem *why);

#endif
