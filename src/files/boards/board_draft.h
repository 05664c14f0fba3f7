// The files behind a board that is being edited, kept so that no work is lost.
//
// Unsaved work is an ordinary board file in the per-user drafts folder. It is locked while it is
// being edited, so other copies of the program neither offer it nor write over it.
#ifndef BOARD_DRAFT_H
#define BOARD_DRAFT_H

#include "design.h"
#include "path.h"

typedef struct board_draft board_draft;

// `path` is where the board was read from, or "" when it can be had again without a file. NULL is
// for a board that exists nowhere else, and so counts as unsaved from the start.
board_draft *board_draft_begin(const board_design *design, const char *path);
// Takes up a draft from the list. `design` becomes the caller's.
board_draft *board_draft_resume(const char *path, board_design **design, problem *why);
// Unsaved work stays on the disk.
void board_draft_close(board_draft *spent);

// Call after every change. A failure leaves the last draft, and the next call tries afresh.
bool board_draft_keep(board_draft *work, const board_design *design, problem *why);
bool board_draft_has_changes(const board_draft *work, const board_design *design);

// The name of the person's own board that saving would replace, or NULL.
const char *board_draft_replaces(const board_draft *work);
// Saves among the person's own boards. It makes a new file when `as_new`, and also when something
// else has changed the old one meanwhile.
bool board_draft_save(board_draft *work, const board_design *design, bool as_new, file_path *saved,
                      problem *why);

typedef struct draft_entry {
    char *path;
    board_design *design; // NULL when the file cannot be used
    int64_t changed_at;
} draft_entry;

typedef struct draft_list {
    int count;
    draft_entry *entries;
} draft_list;

// Those that nobody is editing, newest first.
draft_list board_draft_list(void);
void draft_list_free(draft_list *spent);
bool board_draft_discard(const char *path, problem *why);

#endif
