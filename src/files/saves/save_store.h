// The game in progress and the saved games, kept so that none is ever lost.
//
// The game in progress is current.game. A second copy of the program finds that locked, and plays
// into a file of its own, which joins the saved games when that copy ends. Where both played on
// from one game, the position that was saved last is the one to continue.
#ifndef SAVE_STORE_H
#define SAVE_STORE_H

#include "match.h"
#include "path.h"

#include <time.h>

typedef struct save_store save_store;

// `folder` is folders_user("saves"). What is wrong with it comes out when a game is saved.
save_store *save_store_open(const char *folder);
void save_store_close(save_store *spent);

// Whether there is an unfinished game in progress. When its file is UNUSABLE, `why` is for the
// player: a damaged one has now been set aside, and any other left as it is.
typedef enum save_progress { SAVE_NOTHING, SAVE_UNFINISHED, SAVE_UNUSABLE } save_progress;
save_progress save_store_progress(save_store *store, problem *why);

// Whether a game has been begun, finished or not.
bool save_store_was_used(const save_store *store);

// Each of these three makes a game the one in progress. The one before, if it was begun and not
// finished, joins the saved games. Play can go on after save_store_begin fails.
bool save_store_begin(save_store *store, const match *game, problem *why);
match *save_store_continue(save_store *store, problem *why);
// Any saved game. One that the store put among the saved games leaves them; others stay untouched.
match *save_store_load(save_store *store, const char *path, problem *why);
// Whether an unfinished game has joined them so, since this was last asked.
bool save_store_take_displaced(save_store *store);

// Saves the game in progress, after a throw, an undo or a redo. A failure keeps the last save, and
// the next call tries afresh.
bool save_store_keep(save_store *store, const match *game, problem *why);
// The file that it would write, or an empty path unless a plain write there is all that it takes.
file_path save_store_settled_path(const save_store *store);

typedef struct save_entry {
    char *path;
    time_t saved_at;
    bool in_progress;
    bool usable; // if not, board_name is the file's name, and save_store_load says why
    char board_name[DESIGN_TEXT_BYTES];
    lineup players;
    int round;
    bool over;
} save_entry;

typedef struct save_list {
    int count;
    save_entry *entries;
} save_list;

// Newest first. It has the game in progress if that is unfinished, but not another copy's.
save_list save_store_list(const save_store *store);
void save_list_free(save_list *spent);
// Whether that is the game in progress of another copy, which is running.
bool save_store_is_anothers(const save_store *store, const char *path);
// `path` is from the list.
bool save_store_delete(save_store *store, const char *path, problem *why);

#endif
