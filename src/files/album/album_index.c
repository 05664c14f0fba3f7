// The games as they lie in memory, and then a checksum that also covers the version.
#include "album_index.h"

#include "alloc.h"
#include "disk.h"
#include "hash.h"

#include <string.h>

enum { INDEX_VERSION = 2 };
static const size_t MOST_BYTES = (size_t)256 << 20;

static uint64_t checksum(const void *games, size_t length) {
    uint64_t hash = hash_number(hash_text(HASH_START, PROGRAM_VERSION), INDEX_VERSION);
    return hash_bytes(hash_number(hash, sizeof(album_game)), games, length);
}

static bool is_text(const char *text, size_t size) {
    return memchr(text, '\0', size) != NULL;
}

static bool is_sound(const album_game *game) {
    bool sound = game->players >= 1 && game->players <= SNL_MAX_PLAYERS &&
                 is_text(game->board_name, sizeof game->board_name) &&
                 is_text(game->stage, sizeof game->stage) && is_text(game->file, sizeof game->file);
    for (const album_seat *one = game->seats; one < game->seats + SNL_MAX_PLAYERS; one++) {
        sound &= one->color < PLAYER_COLOR_COUNT && one->character < CHARACTER_COUNT &&
                 one->place <= SNL_MAX_PLAYERS && is_text(one->name, sizeof one->name);
    }
    return sound;
}

album_game *album_index_parse(const buffer *bytes, size_t *count) {
    uint64_t stated;
    *count = 0;
    if (bytes->length % sizeof(album_game) != sizeof stated) {
        return NULL;
    }
    size_t length = bytes->length - sizeof stated;
    memcpy(&stated, bytes->bytes + length, sizeof stated);
    if (stated != checksum(bytes->bytes, length)) {
        return NULL;
    }
    album_game *games = alloc_zeroed(length / sizeof *games, sizeof *games);
    for (size_t at = 0; at < length; at += sizeof *games) {
        memcpy(&games[*count], bytes->bytes + at, sizeof *games);
        *count += is_sound(&games[*count]);
    }
    return games;
}

album_game *album_index_read(const char *folder, size_t *count) {
    buffer bytes = {0};
    disk_read(path_join(folder, ALBUM_INDEX_NAME).text, MOST_BYTES, &bytes, &(problem){0});
    album_game *games = album_index_parse(&bytes, count);
    buffer_free(&bytes);
    return games;
}

void album_index_write(const char *folder, const album_game *games, size_t count) {
    buffer bytes = {0};
    uint64_t sum = checksum(games, count * sizeof *games);
    buffer_add_bytes(&bytes, games, count * sizeof *games);
    buffer_add_bytes(&bytes, &sum, sizeof sum);
    disk_write(path_join(folder, ALBUM_INDEX_NAME).text, bytes.bytes, bytes.length, &(problem){0});
    buffer_free(&bytes);
}
