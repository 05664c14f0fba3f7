#include "save_folder.h"

#include "disk.h"
#include "save_file.h"
#include "system.h"

#include <stdlib.h>
#include <string.h>

#define SLOT_STEM "current"
#define SHELVED_PREFIX "unfinished-"

static phrase slot_name(int slot) {
    return slot == 1 ? phrase_of(SLOT_STEM SAVE_FILE_EXTENSION)
                     : phrase_of(SLOT_STEM "-%d" SAVE_FILE_EXTENSION, slot);
}

file_path save_folder_slot_path(const char *folder, int slot) {
    return path_join(folder, slot_name(slot).text);
}

int save_folder_slot_of(const char *name) {
    const char *dash = strchr(name, '-');
    long slot = dash ? strtol(dash + 1, NULL, 10) : 1;
    bool plausible = slot >= 1 && slot <= INT16_MAX;
    return plausible && strcmp(name, slot_name((int)slot).text) == 0 ? (int)slot : 0;
}

bool save_folder_is_shelved(const char *name) {
    return strncmp(name, SHELVED_PREFIX, strlen(SHELVED_PREFIX)) == 0;
}

// Each new game has a seed of its own, unless the command line gave one.
static bool began_alike(const match *first, const match *second) {
    return match_die_setup(first)->seed == match_die_setup(second)->seed &&
           match_opening_of(first)->players.count == match_opening_of(second)->players.count &&
           strcmp(match_design(first)->name, match_design(second)->name) == 0 &&
           design_hash_game(match_design(first)) == design_hash_game(match_design(second));
}

static bool is_later_position(const char *path, const char *than) {
    if (disk_changed_at(path) <= disk_changed_at(than)) {
        return false;
    }
    problem ignored;
    match *earlier = save_file_read(than, &ignored);
    match *later = earlier ? save_file_read(path, &ignored) : NULL;
    bool follows = later && match_throws_with_undone(later) > 0 && began_alike(earlier, later);
    match_destroy(earlier);
    match_destroy(later);
    return follows;
}

// A finished game is kept while the first slot would otherwise go on from before its end. A
// class has marks before it has thrown.
static bool is_worth_keeping(const match *game, const char *path) {
    return match_game(game)->over
               ? is_later_position(path, save_folder_slot_path(path_folder(path).text, 1).text)
               : match_throws_with_undone(game) > 0 ||
                     (match_class(game) && match_class(game)->question_count > 0);
}

shelving save_folder_shelve(const char *path, problem *why) {
    if (disk_kind_of(path) == DISK_NOTHING) {
        return SHELVING_DONE;
    }
    match *game;
    save_state state = save_file_try_read(path, &game, why);
    bool keep = !game || is_worth_keeping(game, path);
    file_path name =
        path_of("%s", game ? path_safe_name(match_design(game)->name, "game").text : "game");
    file_path stem = state == SAVE_DAMAGED ? path_of("damaged")
                     : state == SAVE_NEWER ? path_of("newer-version")
                                           : path_of(SHELVED_PREFIX "%s", name.text);
    shelving done =
        keep && game && !match_game(game)->over ? SHELVING_KEPT_UNFINISHED : SHELVING_DONE;
    match_destroy(game);
    file_path renamed;
    bool moved = keep ? disk_rename_new(path, stem.text, SAVE_FILE_EXTENSION, &renamed, why)
                      : disk_remove(path, why);
    return moved ? done : SHELVING_FAILED;
}

static file_path find_latest(const char *path, bool in_slots_too) {
    file_path folder = path_folder(path);
    file_path latest = path_of("%s", path);
    disk_listing files = disk_list(folder.text);
    for (size_t i = 0; i < files.count; i++) {
        const char *name = files.names[i];
        file_path other = path_join(folder.text, name);
        if ((save_folder_is_shelved(name) || (in_slots_too && save_folder_slot_of(name))) &&
            is_later_position(other.text, latest.text)) {
            latest = other;
        }
    }
    disk_listing_free(&files);
    return latest;
}

file_path save_folder_latest(const char *path) {
    return find_latest(path, true);
}

bool save_folder_catch_up(const char *folder) {
    file_path first = save_folder_slot_path(folder, 1);
    file_path latest = find_latest(first.text, false);
    problem ignored;
    if (strcmp(latest.text, first.text) == 0 || !save_folder_shelve(first.text, &ignored)) {
        return false;
    }
    // Should this fail, both are among the saved games.
    system_rename_new(latest.text, first.text);
    return true;
}
