// Tables for a lesson on probability or with questions, as files in the person's own folder.
#ifndef LESSON_TABLES_H
#define LESSON_TABLES_H

#include "design.h"
#include "match.h"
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
// How the questions of a game went, as a new file in the per-user answers folder.
bool lesson_answers_save(const match *played, const char *stem, file_path *saved, problem *why);

#endif
