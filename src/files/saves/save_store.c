// Each running copy locks a slot, and writes only that slot's file: current.game for the first,
// current-2.game for the second. Every other change is a rename to a name that is free.
#include "save_store.h"

#include "alloc.h"
#include "disk.h"
#include "save_file.h"
#include "save_folder.h"
#include "system.h"
#include "table_changes.h"

#include <string.h>

struct save_store {
    file_path folder;
    int slot; // from 1
    bool locked;
    int lock;
    bool slot_is_this_game; // so that writing over it loses nothing
    bool displaced;
};

static file_path slot_path(const save_store *store, int slot) {
    return save_folder_slot_path(store->folder.text, slot);
}

static bool is_in_folder(const save_store *store, const char *path) {
    return disk_same_file(path_folder(path).text, store->folder.text);
}

static system_claim lock_slot(const save_store *store, int slot, int *lock) {
    return system_lock(path_join(store->folder.text, phrase_of(".lock-%d", slot).text).text, lock);
}

// Where there can be no lock, as in a read-only folder, the first slot can at least be read.
static void claim_slot(save_store *store) {
    if (store->locked) {
        return;
    }
    int slot = 1;
    system_claim claim;
    while ((claim = lock_slot(store, slot, &store->lock)) == SYSTEM_BUSY) {
        slot++;
    }
    store->locked = claim == SYSTEM_LOCKED;
    store->slot_is_this_game &= slot == store->slot;
    store->slot = slot;
}

// The games of further copies that were killed. One that cannot be moved waits for the next start.
static void shelve_abandoned(const save_store *store) {
    disk_listing files = disk_list(store->folder.text);
    for (size_t i = 0; i < files.count; i++) {
        int slot = save_folder_slot_of(files.names[i]);
        int lock;
        problem ignored;
        if (slot > 1 && slot != store->slot && lock_slot(store, slot, &lock) == SYSTEM_LOCKED) {
            save_folder_shelve(slot_path(store, slot).text, &ignored);
            system_unlock(lock);
        }
    }
    disk_listing_free(&files);
}

// Where the game in current.game was played on in another copy, and shelved from there, that later
// position takes its place. It needs the first slot's lock.
static void catch_up(save_store *store) {
    int lock;
    bool borrowed = store->slot > 1 && lock_slot(store, 1, &lock) == SYSTEM_LOCKED;
    if (borrowed || store->slot == 1) {
        bool replaced = save_folder_catch_up(store->folder.text);
        store->slot_is_this_game &= borrowed || !replaced;
    }
    if (borrowed) {
        system_unlock(lock);
    }
}

save_store *save_store_open(const char *folder) {
    save_store *store = alloc_zeroed(1, sizeof *store);
    store->folder = path_of("%s", folder);
    problem ignored;
    disk_make_folders(folder, &ignored);
    claim_slot(store);
    shelve_abandoned(store);
    catch_up(store);
    disk_sweep(folder);
    return store;
}

void save_store_close(save_store *spent) {
    if (spent && spent->locked) {
        problem ignored;
        if (spent->slot > 1) {
            save_folder_shelve(slot_path(spent, spent->slot).text, &ignored);
        }
        catch_up(spent);
        system_unlock(spent->lock);
    }
    free(spent);
}

bool save_store_was_used(const save_store *store) {
    return disk_kind_of(slot_path(store, 1).text) != DISK_NOTHING;
}

// A further copy with no game of its own goes on from where the first copy's game stands.
static int slot_to_continue(const save_store *store) {
    return disk_kind_of(slot_path(store, store->slot).text) == DISK_NOTHING ? 1 : store->slot;
}

static match *read_or_set_aside(const char *path, bool own, problem *why) {
    match *game;
    file_path aside;
    problem ignored;
    if (save_file_try_read(path, &game, why) == SAVE_DAMAGED && own &&
        disk_rename_new(path, "damaged", SAVE_FILE_EXTENSION, &aside, &ignored)) {
        problem_set(why, why->file, why->line, tr("%s; the file has been set aside as %s"),
                    why->reason, path_name(aside.text));
    }
    return game;
}

// Leaves `*game` NULL unless it is unfinished. `*own` is whether it came from this copy's slot.
static save_progress read_progress(save_store *store, match **game, bool *own, problem *why) {
    catch_up(store);
    file_path path = save_folder_latest(slot_path(store, slot_to_continue(store)).text);
    *own = save_folder_slot_of(path_name(path.text)) == store->slot;
    *game = NULL;
    if (disk_kind_of(path.text) == DISK_NOTHING) {
        return SAVE_NOTHING;
    }
    match *read = read_or_set_aside(path.text, *own, why);
    store->slot_is_this_game &= read != NULL;
    if (read && match_game(read)->over) {
        match_destroy(read);
        return SAVE_NOTHING;
    }
    *game = read;
    return read ? SAVE_UNFINISHED : SAVE_UNUSABLE;
}

save_progress save_store_progress(save_store *store, problem *why) {
    match *game;
    bool own;
    save_progress progress = read_progress(store, &game, &own, why);
    match_destroy(game);
    return progress;
}

match *save_store_continue(save_store *store, problem *why) {
    match *game;
    bool own;
    if (read_progress(store, &game, &own, why) == SAVE_NOTHING) {
        problem_set(why, NULL, 0, "%s", tr("there is no game in progress to continue"));
    }
    if (game) {
        store->slot_is_this_game = own;
    }
    return game;
}

static bool write_slot(const char *path, const match *game, problem *why) {
    buffer text = {0};
    save_file_write(game, &text);
    bool written = text.length <= SAVE_FILE_MOST_BYTES
                       ? disk_write(path, text.bytes, text.length, why)
                       : problem_set(why, path, 0, "%s",
                                     tr("the game has grown past the limit of 16 MiB for a save"));
    buffer_free(&text);
    return written;
}

bool save_store_keep(save_store *store, const match *game, problem *why) {
    if (!disk_make_folders(store->folder.text, why)) {
        return false;
    }
    claim_slot(store);
    file_path path = slot_path(store, store->slot);
    shelving made_room =
        store->slot_is_this_game ? SHELVING_DONE : save_folder_shelve(path.text, why);
    store->slot_is_this_game = made_room != SHELVING_FAILED;
    store->displaced |= made_room == SHELVING_KEPT_UNFINISHED;
    return store->slot_is_this_game && write_slot(path.text, game, why);
}

file_path save_store_settled_path(const save_store *store) {
    return store->locked && store->slot_is_this_game ? slot_path(store, store->slot)
                                                     : (file_path){""};
}

bool save_store_begin(save_store *store, const match *game, problem *why) {
    store->slot_is_this_game = false;
    return save_store_keep(store, game, why);
}

bool save_store_take_displaced(save_store *store) {
    bool displaced = store->displaced;
    store->displaced = false;
    return displaced;
}

match *save_store_load(save_store *store, const char *path, problem *why) {
    match *game = save_file_read(path, why);
    if (!game) {
        return NULL;
    }
    if (disk_same_file(path, slot_path(store, store->slot).text)) {
        store->slot_is_this_game = true;
        return game;
    }
    // A failure here loses nothing, and the player hears of it when the first throw is saved.
    problem ignored;
    if (save_store_begin(store, game, &ignored) && is_in_folder(store, path) &&
        save_folder_is_shelved(path_name(path))) {
        disk_remove(path, &ignored);
    }
    return game;
}

static save_entry describe(const char *path, bool in_progress) {
    save_entry entry = {.path = alloc_text(path), .in_progress = in_progress};
    entry.saved_at = (time_t)(disk_changed_at(path) / 1000000000);
    problem ignored;
    match *game = save_file_read(path, &ignored);
    utf8_copy(entry.board_name, sizeof entry.board_name,
              game ? design_name(match_design(game)) : path_name(path));
    utf8_make_printable(entry.board_name);
    if (game) {
        entry.usable = true;
        entry.players = table_staying(game);
        entry.round = match_game(game)->round;
        entry.over = match_game(game)->over;
    }
    match_destroy(game);
    return entry;
}

static int compare_newest_first(const void *first, const void *second) {
    const save_entry *a = first;
    const save_entry *b = second;
    if (a->saved_at != b->saved_at) {
        return a->saved_at < b->saved_at ? 1 : -1;
    }
    return a->in_progress != b->in_progress ? b->in_progress - a->in_progress
                                            : strcmp(a->path, b->path);
}

save_list save_store_list(const save_store *store) {
    disk_listing files = disk_list(store->folder.text);
    save_list list = {0, alloc_zeroed(files.count, sizeof(save_entry))};
    for (size_t i = 0; i < files.count; i++) {
        int slot = save_folder_slot_of(files.names[i]);
        if (!path_has_extension(files.names[i], SAVE_FILE_EXTENSION) ||
            (slot && slot != store->slot)) {
            continue;
        }
        save_entry entry = describe(path_join(store->folder.text, files.names[i]).text, slot != 0);
        if (entry.in_progress && entry.over) {
            free(entry.path);
        } else {
            list.entries[list.count++] = entry;
        }
    }
    disk_listing_free(&files);
    qsort(list.entries, (size_t)list.count, sizeof(save_entry), compare_newest_first);
    return list;
}

void save_list_free(save_list *spent) {
    for (int i = 0; i < spent->count; i++) {
        free(spent->entries[i].path);
    }
    free(spent->entries);
    *spent = (save_list){0};
}

bool save_store_is_anothers(const save_store *store, const char *path) {
    int slot = is_in_folder(store, path) ? save_folder_slot_of(path_name(path)) : 0;
    int lock;
    system_claim claim = slot && slot != store->slot ? lock_slot(store, slot, &lock) : SYSTEM_BUSY;
    if (claim == SYSTEM_LOCKED) {
        system_unlock(lock);
    }
    return slot && slot != store->slot && claim == SYSTEM_BUSY;
}

bool save_store_delete(save_store *store, const char *path, problem *why) {
    int slot = save_folder_slot_of(path_name(path));
    if (!is_in_folder(store, path) || (slot && slot != store->slot)) {
        return problem_set(why, path, 0, "%s", tr("this is not one of the saved games"));
    }
    return disk_remove(path, why);
}
