#include "album_folder.h"

#include "disk.h"
#include "hash.h"
#include "save_file.h"

#include <inttypes.h>

file_path album_folder(void) {
    return folders_user("album");
}

uint64_t album_id_of(const match *played) {
    const board_design *design = match_design(played);
    uint64_t hash = hash_text(design_hash_layout(design), design->name);
    hash = hash_number(hash, match_opening_of(played)->players.count);
    hash = hash_number(hash, (int64_t)match_occasion_of(played)->series);
    return hash_number(hash, (int64_t)match_die_setup(played)->seed);
}

uint64_t album_series_of(const match *played) {
    uint64_t series = match_occasion_of(played)->series;
    return series ? series : album_id_of(played);
}

static file_path path_of_game(const match *played) {
    return path_join(album_folder().text,
                     phrase_of("%016" PRIx64 SAVE_FILE_EXTENSION, album_id_of(played)).text);
}

bool album_has(const match *played) {
    return disk_kind_of(path_of_game(played).text) != DISK_NOTHING;
}

bool album_keep(const match *finished, problem *why) {
    buffer text = {0};
    save_file_write(finished, &text);
    // One that is too long to save could not be read again, and the save says so.
    bool kept = text.length > SAVE_FILE_MOST_BYTES ||
                (disk_make_folders(album_folder().text, why) &&
                 disk_write(path_of_game(finished).text, text.bytes, text.length, why));
    buffer_free(&text);
    return kept;
}

bool album_withdraw(const match *played, problem *why) {
    return disk_remove(path_of_game(played).text, why);
}
