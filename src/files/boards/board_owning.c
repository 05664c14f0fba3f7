#include "board_owning.h"

#include "board_bundle.h"
#include "board_file.h"
#include "board_shelf.h"
#include "design_edit.h"
#include "disk.h"

#include <string.h>

static bool copy_file(const char *path, const char *folder, const char *name, file_path *copy,
                      problem *why) {
    buffer bytes = {0};
    file_path stem = path_stem(name);
    bool copied = disk_read(path, BOARD_BUNDLE_MOST_BYTES, &bytes, why) &&
                  disk_write_new(folders_user(folder).text, stem.text, name + strlen(stem.text),
                                 bytes.bytes, bytes.length, copy, why);
    buffer_free(&bytes);
    return copied;
}

static bool move_file(const char *path, const char *folder, const char *name, file_path *moved,
                      problem *why) {
    if (!copy_file(path, folder, name, moved, why)) {
        return false;
    }
    bool removed = disk_remove(path, why);
    if (!removed) {
        disk_remove(moved->text, &(problem){0});
    }
    return removed;
}

bool board_delete(const char *path, file_path *deleted, problem *why) {
    return move_file(path, "deleted", path_name(path), deleted, why);
}

bool board_restore(const char *deleted, const char *name, file_path *restored, problem *why) {
    return move_file(deleted, "boards", name, restored, why);
}

// Whether the file has comments or a layout of its own, which writing the board would lose.
static bool is_typed(const char *path, const board_design *design) {
    buffer kept = {0};
    buffer written = {0};
    board_file_write(design, &written);
    bool typed = !disk_read(path, INI_MOST_BYTES, &kept, &(problem){0}) ||
                 strcmp(buffer_text(&kept), written.bytes) != 0;
    buffer_free(&kept);
    buffer_free(&written);
    return typed;
}

bool board_rename(const char *path, const char *name, file_path *renamed, problem *why) {
    board_design *old = board_file_read(path, why);
    if (!old) {
        return false;
    }
    board_design *design = design_with_name(old, name);
    phrase stem = path_safe_name(name, "board");
    bool stays = strcmp(path_name(path), phrase_of("%s" BOARD_FILE_EXTENSION, stem.text).text) == 0;
    file_path spare;
    file_path saved = path_of("%s", path);
    *renamed = saved;
    bool done =
        (!is_typed(path, old) || copy_file(path, "deleted", path_name(path), &spare, why)) &&
        board_shelf_save(design, &saved, why) &&
        (stays || disk_rename_new(saved.text, stem.text, BOARD_FILE_EXTENSION, renamed, why));
    design_destroy(design);
    design_destroy(old);
    return done;
}

bool board_duplicate(const char *path, file_path *copy, problem *why) {
    board_design *design = board_file_read(path, why);
    if (!design) {
        return false;
    }
    buffer name = {0};
    buffer_printf(&name, tr("%s (copy)"), design->name);
    if (utf8_length(name.bytes) <= DESIGN_TEXT_LETTERS) {
        utf8_copy(design->name, sizeof design->name, name.bytes);
    }
    buffer_free(&name);
    *copy = (file_path){""};
    bool saved = board_shelf_save(design, copy, why);
    design_destroy(design);
    return saved;
}

bool board_receive(const board_design *design, file_path *kept, problem *why) {
    *kept = (file_path){""};
    uint64_t hash = design_hash(design);
    board_list boards = board_shelf_list();
    for (int i = 0; i < boards.count; i++) {
        const board_entry *entry = &boards.entries[i];
        if (!entry->shipped && entry->design && design_hash(entry->design) == hash) {
            *kept = path_of("%s", entry->id);
        }
    }
    board_list_free(&boards);
    return *kept->text || board_shelf_save(design, kept, why);
}

bool board_send(const board_design *design, file_path *written, problem *why) {
    buffer bytes = {0};
    bool sent =
        board_bundle_write(design, &bytes, why) &&
        disk_write_new(folders_user("to-send").text, path_safe_name(design->name, "board").text,
                       BOARD_BUNDLE_EXTENSION, bytes.bytes, bytes.length, written, why);
    buffer_free(&bytes);
    return sent;
}
