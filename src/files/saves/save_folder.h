// The files in the folder of saved games: their names, and how one takes another's place. Nothing
// here locks, and nothing is written over.
#ifndef SAVE_FOLDER_H
#define SAVE_FOLDER_H

#include "path.h"

// Slots count from 1: current.game, current-2.game and so on. Any other name is in slot 0.
file_path save_folder_slot_path(const char *folder, int slot);
int save_folder_slot_of(const char *name);

// Moves what is in a slot among the saved games, unless it is a game with nothing left to lose.
typedef enum shelving { SHELVING_FAILED, SHELVING_DONE, SHELVING_KEPT_UNFINISHED } shelving;
shelving save_folder_shelve(const char *path, problem *why);
bool save_folder_is_shelved(const char *name);

// The slot or shelved file in which the game at `path` was saved last. That may be `path` itself.
file_path save_folder_latest(const char *path);
// If the game in the first slot has a later position on the shelf, the two change places. Returns
// whether the slot changed.
bool save_folder_catch_up(const char *folder);

#endif
