#include "album.h"

#include "album_folder.h"
#include "album_index.h"
#include "alloc.h"
#include "disk.h"
#include "hash.h"
#include "save_file.h"
#include "system.h"
#include "watch.h"

#include <string.h>

static match *read_finished(const char *path, problem *why) {
    match *played = save_file_read(path, why);
    if (played && !match_game(played)->over) {
        problem_set(why, path, 0, "%s", tr("this game is not finished"));
        match_destroy(played);
        return NULL;
    }
    return played;
}

match *album_open_game(const album_game *game, problem *why) {
    return read_finished(path_join(album_folder().text, game->file).text, why);
}

static int compare_file(const void *name, const void *game) {
    return strcmp(name, ((const album_game *)game)->file);
}

// The index is in the order of the files' names. The file is stamped before it is read, so one that
// changes in between is read again next time.
static void add_file(album *book, const char *path, const album_game *index, size_t indexed) {
    struct stat facts = {0};
    if (stat(path, &facts) != 0) {
        return; // another window has just withdrawn it
    }
    int64_t changed_at = system_changed_at(&facts);
    uint64_t stamp = hash_number(hash_number(hash_number(HASH_START, changed_at), facts.st_size),
                                 (int64_t)facts.st_ino);
    const album_game *known =
        indexed ? bsearch(path_name(path), index, indexed, sizeof *index, compare_file) : NULL;
    if (known && known->stamp == stamp) {
        book->games[book->count++] = *known;
        return;
    }
    problem why;
    match *played = read_finished(path, &why);
    if (!played) {
        if (book->unusable++ == 0) {
            book->trouble = why;
        }
        return;
    }
    album_game *added = &book->games[book->count++];
    album_game_sum_up(played, added);
    added->stamp = stamp;
    added->finished_at = changed_at;
    utf8_copy(added->file, sizeof added->file, path_name(path));
    book->replayed++;
    match_destroy(played);
}

static int compare_newest_first(const void *first, const void *second) {
    const album_game *a = first;
    const album_game *b = second;
    return a->finished_at == b->finished_at  ? strcmp(a->file, b->file)
           : a->finished_at < b->finished_at ? 1
                                             : -1;
}

static int compare_by_id(const void *first, const void *second) {
    const album_game *a = first;
    const album_game *b = second;
    return a->id == b->id ? compare_newest_first(a, b) : a->id < b->id ? -1 : 1;
}

// A file manager or a program that syncs folders can leave a game under a second name.
static void drop_copies(album *book) {
    qsort(book->games, book->count, sizeof *book->games, compare_by_id);
    size_t kept = 0;
    for (size_t i = 0; i < book->count; i++) {
        if (kept == 0 || book->games[i].id != book->games[kept - 1].id) {
            book->games[kept++] = book->games[i];
        }
    }
    book->count = kept;
}

album *album_read(const snl_watcher *watcher) {
    file_path folder = album_folder();
    disk_listing files = disk_list(folder.text);
    size_t indexed;
    album_game *index = album_index_read(folder.text, &indexed);
    album *book = alloc_zeroed(1, sizeof *book);
    book->games = alloc_zeroed(files.count, sizeof *book->games);
    size_t seen = 0;
    for (; seen < files.count && watch_carry_on(watcher, (double)seen / (double)files.count);
         seen++) {
        if (path_has_extension(files.names[seen], SAVE_FILE_EXTENSION)) {
            add_file(book, path_join(folder.text, files.names[seen]).text, index, indexed);
        }
    }
    if (seen == files.count && (book->replayed > 0 || book->count != indexed)) {
        album_index_write(folder.text, book->games, book->count);
        disk_sweep(folder.text);
    }
    free(index);
    disk_listing_free(&files);
    drop_copies(book);
    qsort(book->games, book->count, sizeof *book->games, compare_newest_first);
    return book;
}

void album_destroy(album *spent) {
    if (spent) {
        free(spent->games);
        free(spent);
    }
}
