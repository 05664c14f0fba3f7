// The per-user folder of pictures. Each is named after its contents and never changes, so any
// number of boards, drafts and saved games can share it.
#ifndef PICTURE_STORE_H
#define PICTURE_STORE_H

#include "buffer.h"
#include "path.h"

// Whether a design's picture is a file elsewhere, and not a name in the store.
bool picture_store_is_outside(const char *picture);
file_path picture_store_path(const char *picture);
// Refuses what is no picture, or is past the limits. `origin` is the file that it came from, which
// lends it a few safe letters of its name.
bool picture_store_keep(const char *origin, const buffer *bytes, file_path *name, problem *why);

#endif
