// The boards that came with the game, and the person's own.
#ifndef BOARD_SHELF_H
#define BOARD_SHELF_H

#include "design.h"
#include "path.h"

#define BOARD_DEFAULT "classic"

// `wanted` is a path; or failing that the name of a shipped board, or of one of the person's own.
// NULL or empty means the shipped default, whatever is in the working directory.
bool board_shelf_find(const char *wanted, file_path *path, problem *why);
// Also reads a copy that was sent, whose pictures go into the picture store.
board_design *board_shelf_read(const char *path, problem *why);
// Finds, and then reads.
board_design *board_shelf_open(const char *wanted, problem *why);
// A board that was played, as its file has it now, with those of the players' rules and questions
// that the file has not changed since. Without a file that can be read, it is a copy.
board_design *board_shelf_reopen(const board_design *played, note_list *notes);

typedef struct board_entry {
    char *id; // for board_shelf_open: a shipped board's name, or the path of the person's own
    bool shipped;
    board_design *design; // NULL when the file cannot be used; board_shelf_open says why
    bool has_namesake;    // in the list
} board_entry;

typedef struct board_list {
    int count;
    board_entry *entries;
} board_list;

// The person's own, then the default, then the other shipped boards from small to large.
board_list board_shelf_list(void);
void board_list_free(board_list *spent);

// Saves among the person's own boards. When `path` is already one of those, that file is replaced.
// Otherwise (empty, say) a new file is named after the board, and `path` is set to it.
bool board_shelf_save(const board_design *design, file_path *path, problem *why);

// The last surprise that was played has a file outside the person's own boards, so that the last
// set-up can name it. Each one replaces the one before.
file_path board_shelf_surprise_path(void);
bool board_shelf_keep_surprise(const board_design *design, problem *why);

// In these, `path` is the file of one of the person's own boards.
// Renames the board and its file. A typed file is rewritten, so it is first kept as if deleted.
bool board_rename(const char *path, const char *name, file_path *renamed, problem *why);
bool board_duplicate(const char *path, file_path *copy, problem *why);
// Moves the file, whatever is in it, to the per-user "deleted" folder; and back, under `name` if
// that is still free.
bool board_delete(const char *path, file_path *deleted, problem *why);
bool board_restore(const char *deleted, const char *name, file_path *restored, problem *why);

// Puts a board that came from elsewhere among the person's own, unless it is there already.
bool board_receive(const board_design *design, file_path *kept, problem *why);
// Writes a copy to send in the per-user "to-send" folder. It replaces none.
bool board_send(const board_design *design, file_path *written, problem *why);

#endif
