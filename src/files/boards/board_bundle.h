// A copy to send: one zip that holds a board's file and its pictures.
//
// No name in it is ever used as a path. The pictures that its board asks for go to the picture
// store under names of the store's making, and whatever else it holds is passed over.
#ifndef BOARD_BUNDLE_H
#define BOARD_BUNDLE_H

#include "buffer.h"
#include "design.h"
#include "path.h"

#define BOARD_BUNDLE_EXTENSION ".snlboard"
#define BOARD_BUNDLE_MOST_BYTES ((size_t)64 << 20) // packed, and unpacked

// By its extension or its first entry, so it may have been renamed on the way.
bool board_bundle_is(const char *path);
board_design *board_bundle_read(const char *path, problem *why);

// What picture_store_keep is.
typedef bool picture_keeper(const char *origin, const buffer *bytes, file_path *name, problem *why);
board_design *board_bundle_parse(const char *path, const buffer *bytes, picture_keeper *keep,
                                 problem *why);

// Packs the pictures that are in the store, and leaves out any others.
bool board_bundle_write(const board_design *design, buffer *out, problem *why);

#endif
