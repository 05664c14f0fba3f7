// What a person does with the file of one of their own boards. `path` is that file.
#ifndef BOARD_OWNING_H
#define BOARD_OWNING_H

#include "design.h"
#include "path.h"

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
