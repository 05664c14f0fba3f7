#include "album.h"

#include "alloc.h"
#include "disk.h"
#include "hash.h"
#include "marks.h"
#include "save_file.h"
#include "watch.h"

#include <inttypes.h>
#include <string.h>

file_path album_folder(void) {
    return folders_user("album");
}

uint64_t album_id_of(const match *played) {
    const board_design *design = match_design(played);
    uint64_t hash = hash_text(design_hash_layout(design), design->name);
    hash = hash_number(hash, match_opening_of(played)->players.count);
    hash = hash_number(hash, (int64_t)match_occasion_of(played)->series);
    if (match_class(played)) { // a teacher may give one seed to every lesson
        const match_occasion *occasion = match_occasion_of(played);
        hash = hash_text(hash_text(hash, occasion->lesson_date), occasion->class_name);
    }
    return hash_number(hash, (int64_t)match_die_setup(played)->seed);
}

uint64_t album_series_of(const match *played) {
    uint64_t series = match_occasion_of(played)->series;
    return series ? series : album_id_of(played);
}

static file_path folder_of_game(const match *played) {
    return match_class(played) ? folders_user(MARKBOOK_FOLDER) : album_folder();
}

static file_path path_of_game(const match *played) {
    return path_join(folder_of_game(played).text,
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
                (disk_make_folders(folder_of_game(finished).text, why) &&
                 disk_write(path_of_game(finished).text, text.bytes, text.length, why));
    buffer_free(&text);
    return kept;
}

bool album_withdraw(const match *played, problem *why) {
    return disk_remove(path_of_game(played).text, why);
}

// Leaves `stamp`, `finished_at` and `file` empty.
static void album_game_sum_up(const match *finished, album_game *sum) {
    memset(sum, 0, sizeof *sum);
    const lineup *players = match_lineup(finished);
    sum->id = album_id_of(finished);
    sum->series = album_series_of(finished);
    sum->board = design_hash_layout(match_design(finished));
    sum->players = players->count;
    utf8_copy(sum->board_name, sizeof sum->board_name, match_design(finished)->name);
    utf8_make_printable(sum->board_name);
    sum->squares = design_squares(match_design(finished));
    const match_occasion *occasion = match_occasion_of(finished);
    const snl_game *end = match_game(finished);
    // A stage is not done when the sun set on it with nobody home.
    bool done = !occasion->fresh && end->squares[end->ranking[0]] == snl_board_goal(end->board);
    utf8_copy(sum->stage, sizeof sum->stage, done ? occasion->stage : "");
    sum->puzzle = occasion->puzzle;
    size_t answers;
    free(marks_of(finished, &answers));
    sum->has_answers = answers > 0;
    sticker_set earned[SNL_MAX_PLAYERS];
    stickers_of_game(finished, earned);
    for (int player = 0; player < players->count; player++) {
        const seat *sitter = &players->seats[player];
        album_seat *kept = &sum->seats[player];
        kept->person = seat_person(sitter);
        kept->stickers = earned[player];
        kept->place = (uint8_t)snl_game_place(match_game(finished), player);
        kept->left = match_game(finished)->left[player];
        kept->color = (uint8_t)sitter->color;
        kept->character = (uint8_t)sitter->character;
        utf8_copy(kept->name, sizeof kept->name, sitter->name);
    }
}

const album_seat *album_game_seat(const album_game *game, uint64_t person) {
    const album_seat *found = NULL;
    for (int player = 0; player < game->players && person; player++) {
        if (game->seats[player].person == person && (!found || found->left)) {
            found = &game->seats[player];
        }
    }
    return found;
}

seat album_seat_as_it_was(const album_seat *of) {
    seat sitter = {.color = (player_color)of->color,
                   .character = of->character,
                   .computer = !of->person,
                   .person = of->person};
    utf8_copy(sitter.name, sizeof sitter.name, of->name);
    return sitter;
}

static bool is_sound(const void *summary) {
    const album_game *game = summary;
    bool sound = game->players >= 1 && game->players <= SNL_MAX_PLAYERS &&
                 SUMMARY_HAS_TEXT(game->board_name) && SUMMARY_HAS_TEXT(game->stage) &&
                 SUMMARY_HAS_TEXT(game->file);
    for (const album_seat *one = game->seats; one < game->seats + SNL_MAX_PLAYERS; one++) {
        sound &= one->color < PLAYER_COLOR_COUNT && one->character < CHARACTER_COUNT &&
                 one->place <= SNL_MAX_PLAYERS && SUMMARY_HAS_TEXT(one->name);
    }
    return sound;
}

const summary_form album_summary_form = {sizeof(album_game), 4, is_sound};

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

// The index is in the order of the files' names.
static void add_file(album *book, const char *path, const album_game *index, size_t indexed) {
    int64_t changed_at = 0;
    uint64_t stamp = summaries_stamp(path, &changed_at);
    if (!stamp) {
        return; // another window has just withdrawn it
    }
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
    album_game *index = summaries_read(&album_summary_form, folder.text, &indexed);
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
        summaries_write(&album_summary_form, folder.text, book->games, book->count);
        disk_sweep(folder.text);
    }
    free(index);
    disk_listing_free(&files);
    drop_copies(book);
    qsort(book->games, book->count, sizeof *book->games, compare_newest_first);
    return book;
}

// The slot still has a game that has just been finished.
static bool delete_saved_copies(save_store *store, uint64_t id, problem *why) {
    file_path folder = folders_user("saves");
    disk_listing files = disk_list(folder.text);
    bool removed = true;
    for (size_t i = 0; removed && i < files.count; i++) {
        file_path path = path_join(folder.text, files.names[i]);
        match *saved = save_file_read(path.text, &(problem){0});
        if (saved && match_game(saved)->over && album_id_of(saved) == id &&
            !save_store_is_anothers(store, path.text)) {
            removed = disk_remove(path.text, why);
        }
        match_destroy(saved);
    }
    disk_listing_free(&files);
    return removed;
}

// Each reading shows the next of its copies, and the last takes it out of the index.
bool album_delete(album *book, save_store *store, uint64_t id, problem *why) {
    bool removed = delete_saved_copies(store, id, why);
    for (bool found = true; found && removed;) {
        album *fresh = album_read(NULL);
        free(book->games);
        *book = *fresh;
        free(fresh);
        found = false;
        for (size_t i = 0; i < book->count && !found; i++) {
            found = book->games[i].id == id;
            removed = !found ||
                      disk_remove(path_join(album_folder().text, book->games[i].file).text, why);
        }
    }
    disk_sweep_all(album_folder().text);
    return removed;
}

void album_destroy(album *spent) {
    if (spent) {
        free(spent->games);
        free(spent);
    }
}
