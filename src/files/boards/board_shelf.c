#include "board_shelf.h"

#include "alloc.h"
#include "board_file.h"
#include "design_edit.h"
#include "disk.h"
#include "value.h"

#include <string.h>

static bool find_in(const char *folder, const char *name, file_path *path) {
    disk_listing files = disk_list(folder);
    bool found = false;
    for (size_t i = 0; i < files.count; i++) {
        file_path stem = path_stem(files.names[i]);
        bool exact = strcmp(name, stem.text) == 0;
        if (path_has_extension(files.names[i], BOARD_FILE_EXTENSION) &&
            (exact || (!found && value_same_name(name, stem.text)))) {
            *path = path_join(folder, files.names[i]);
            found = true;
        }
    }
    disk_listing_free(&files);
    return found;
}

static bool refuse_unknown(const char *wanted, problem *why) {
    disk_listing files = disk_list(folders_shipped("boards").text);
    const char **names = alloc_zeroed(files.count + 1, sizeof(char *));
    size_t count = 0;
    for (size_t i = 0; i < files.count; i++) {
        if (path_has_extension(files.names[i], BOARD_FILE_EXTENSION)) {
            *strrchr(files.names[i], '.') = '\0';
            names[count++] = files.names[i];
        }
    }
    const char *nearest = value_nearest(wanted, names);
    if (!count) {
        problem_set(why, wanted, 0, "%s",
                    tr("there is no such file, and the boards that come with the game are "
                       "missing; install it again"));
    } else if (nearest) {
        problem_set(why, wanted, 0, tr("there is no such file or board; did you mean %s?"),
                    nearest);
    } else {
        problem_set(why, wanted, 0, tr("there is no such file or board; give a path, or one of %s"),
                    value_list(names).text);
    }
    free(names);
    disk_listing_free(&files);
    return false;
}

bool board_shelf_find(const char *wanted, file_path *path, problem *why) {
    bool given = wanted && *wanted;
    const char *name = given ? wanted : BOARD_DEFAULT;
    disk_kind kind = given ? disk_kind_of(wanted) : DISK_NOTHING;
    if (kind != DISK_FILE && (find_in(folders_shipped("boards").text, name, path) ||
                              find_in(folders_user("boards").text, name, path))) {
        return true;
    }
    // Reading a folder or a device gives the better reason.
    *path = path_of("%s", name);
    return kind != DISK_NOTHING || refuse_unknown(name, why);
}

board_design *board_shelf_read(const char *path, problem *why) {
    return board_bundle_is(path) ? board_bundle_read(path, why) : board_file_read(path, why);
}

board_design *board_shelf_open(const char *wanted, problem *why) {
    file_path path;
    return board_shelf_find(wanted, &path, why) ? board_shelf_read(path.text, why) : NULL;
}

board_design *board_shelf_reopen(const board_design *played, note_list *notes) {
    const board_source *was = &played->source;
    if (!was->path || disk_kind_of(was->path) != DISK_FILE ||
        disk_same_file(was->path, board_shelf_surprise_path().text)) {
        return design_copy(played);
    }
    problem why;
    board_design *now = board_file_read(was->path, &why);
    if (!now) {
        note_list_add(notes, why.file, why.line, "%s", why.reason);
        return design_copy(played);
    }
    now->rules = played->rules;
    rules_follow(&now->rules, &was->rules, &now->source.rules);
    bool had_list = question_list_hash(played->questions) != was->questions;
    if (had_list && (!now->questions || now->source.questions == was->questions)) {
        design_set_questions(now, played->questions);
    }
    note_list_free(&now->notes); // they were said before the first game
    return now;
}

static void add_folder(board_list *list, size_t *capacity, const char *folder, bool shipped) {
    disk_listing files = disk_list(folder);
    for (size_t i = 0; i < files.count; i++) {
        file_path path = path_join(folder, files.names[i]);
        problem ignored;
        // A sent copy is a parcel: opening it puts its board here.
        board_design *design =
            board_bundle_is(path.text) ? NULL : board_file_read(path.text, &ignored);
        // Any extension will do, but only a .board file is worth showing when it is broken.
        if (design || path_has_extension(path.text, BOARD_FILE_EXTENSION)) {
            list->entries =
                alloc_grow(list->entries, capacity, (size_t)list->count + 1, sizeof(board_entry));
            char *id = alloc_text(shipped ? path_stem(path.text).text : path.text);
            list->entries[list->count++] = (board_entry){id, shipped, design, false};
        }
    }
    disk_listing_free(&files);
}

static int rank(const board_entry *entry) {
    if (strcmp(entry->id, BOARD_DEFAULT) == 0) {
        return 0;
    }
    return entry->design ? design_squares(entry->design) : SNL_MAX_SQUARES + 1;
}

static int compare_shipped(const void *first, const void *second) {
    const board_entry *a = first;
    const board_entry *b = second;
    return rank(a) != rank(b) ? rank(a) - rank(b) : strcmp(a->id, b->id);
}

static void mark_namesakes(board_list *list) {
    for (int i = 0; i < list->count; i++) {
        board_entry *entry = &list->entries[i];
        for (board_entry *other = list->entries; entry->design && other < entry; other++) {
            if (other->design && value_same_name(entry->design->name, other->design->name)) {
                entry->has_namesake = other->has_namesake = true;
            }
        }
    }
}

board_list board_shelf_list(void) {
    board_list list = {0};
    size_t capacity = 0;
    add_folder(&list, &capacity, folders_user("boards").text, false);
    int own = list.count;
    add_folder(&list, &capacity, folders_shipped("boards").text, true);
    if (list.count > own) {
        qsort(list.entries + own, (size_t)(list.count - own), sizeof(board_entry), compare_shipped);
    }
    mark_namesakes(&list);
    return list;
}

void board_list_free(board_list *spent) {
    for (int i = 0; i < spent->count; i++) {
        free(spent->entries[i].id);
        design_destroy(spent->entries[i].design);
    }
    free(spent->entries);
    *spent = (board_list){0};
}

bool board_shelf_save(const board_design *design, file_path *path, problem *why) {
    file_path folder = folders_user("boards");
    file_path written = *path;
    buffer text = {0};
    board_design *tidied = design_copy(design);
    board_pictures_shorten(tidied);
    board_file_write(tidied, &text);
    design_destroy(tidied);
    bool saved;
    if (!board_file_check_size(text.length, why)) {
        saved = false;
    } else if (path->text[0] && disk_same_file(path_folder(path->text).text, folder.text)) {
        saved = disk_write(path->text, text.bytes, text.length, why);
    } else {
        saved = disk_write_new(folder.text, path_safe_name(design->name, "board").text,
                               BOARD_FILE_EXTENSION, text.bytes, text.length, &written, why);
    }
    if (saved) {
        *path = written;
    }
    buffer_free(&text);
    return saved;
}

file_path board_shelf_surprise_path(void) {
    return folders_user("last-surprise" BOARD_FILE_EXTENSION);
}

bool board_shelf_keep_surprise(const board_design *design, problem *why) {
    buffer text = {0};
    board_file_write(design, &text);
    bool kept = disk_make_folders(folders_user("").text, why) &&
                disk_write(board_shelf_surprise_path().text, text.bytes, text.length, why);
    buffer_free(&text);
    return kept;
}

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

// Whether the file has a layout of its own, which writing the board would lose.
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
