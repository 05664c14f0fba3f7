// The finished games on the disk. Each is an ordinary saved game, under a name that comes from how
// it began. So however often a game ends, and in however many windows, it has one file.
#ifndef ALBUM_FOLDER_H
#define ALBUM_FOLDER_H

#include "match.h"
#include "path.h"

file_path album_folder(void);
// The same after any throw, undo or change of a seat, and after letting the others finish.
uint64_t album_id_of(const match *played);
// What the game shares with its rematches.
uint64_t album_series_of(const match *played);

bool album_has(const match *played);
// Takes the place of any earlier ending of the same game.
bool album_keep(const match *finished, problem *why);
bool album_withdraw(const match *played, problem *why);

#endif
