// The picture on a square or in a question, from its file to pixels. All of these are slow, and are
// for workers.
#ifndef SQUARE_PICTURE_H
#define SQUARE_PICTURE_H

#include "design.h"
#include "image.h"
#include "path.h"

#include <snl/watcher.h>

// The most pixels a side that are kept, which is 290 to the inch on a square of 9 cm.
enum { SQUARE_PICTURE_SIDE = 1024 };

// Puts a small, upright copy of the file in the picture store, without what a camera wrote in it.
bool square_picture_import(const char *path, file_path *name, problem *why);
// The same for something that the game has drawn.
bool square_picture_keep(const char *stem, const image *drawn, file_path *name, problem *why);

// As large as fits in `size`, less any empty margin. NULL when the design's picture is missing or
// damaged.
image *square_picture_render(const char *which, point size, bool grey);

// Notes each picture that is missing or damaged.
void square_pictures_check(const board_design *design, note_list *notes,
                           const snl_watcher *watcher);
// Imports those that are files elsewhere. Those that cannot be used are noted and taken off.
void square_pictures_gather(board_design *design, note_list *notes, const snl_watcher *watcher);
// The same for questions. With `leaves_out`, one whose picture cannot be used is left out; without,
// it keeps the name in case the file comes back.
void question_pictures_gather(question_list **list, bool leaves_out, note_list *notes,
                              const snl_watcher *watcher);

#endif
