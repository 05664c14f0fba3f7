// A cache of what the album's games come to, which saves playing each through again. It can be
// deleted at any time, and one that is damaged or from another version counts as empty.
#ifndef ALBUM_INDEX_H
#define ALBUM_INDEX_H

#include "album_game.h"
#include "buffer.h"

#define ALBUM_INDEX_NAME ".index"

// To be freed. They are in the order that they were written.
album_game *album_index_parse(const buffer *bytes, size_t *count);
album_game *album_index_read(const char *folder, size_t *count);
// A failure only costs time later.
void album_index_write(const char *folder, const album_game *games, size_t count);

#endif
