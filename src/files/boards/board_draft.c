#include "board_draft.h"

#include "alloc.h"
#include "board_file.h"
#include "board_shelf.h"
#include "design_edit.h"
#include "disk.h"
#include "hash.h"
#include "system.h"

#include <inttypes.h>
#include <string.h>

struct board_draft {
    file_path file; // empty while there is no draft on the disk
    bool locked;
    int lock;
    uint64_t saved; // the design_hash of what need not be kept, or 0
    // The person's own board that saving replaces; the path is empty when there is none.
    file_path original;
    uint64_t original_stamp;
    char original_name[DESIGN_TEXT_BYTES];
};

// Tells a file, as it is now, from every other. It is 0 for one that cannot be read.
static uint64_t stamp_of(const char *path) {
    buffer bytes = {0};
    problem ignored;
    uint64_t stamp =
        disk_read(path, INI_MOST_BYTES, &bytes, &ignored)
            ? hash_bytes(hash_text(HASH_START, path_name(path)), bytes.bytes, bytes.length)
            : 0;
    buffer_free(&bytes);
    return stamp;
}

// A spreadsheet's file stays what it is, even in the boards folder.
static void set_original(board_draft *work, const char *path, const board_design *design) {
    if (path_has_extension(path, BOARD_FILE_EXTENSION) &&
        disk_same_file(path_folder(path).text, folders_user("boards").text)) {
        work->original = path_of("%s", path);
        work->original_stamp = stamp_of(path);
        utf8_copy(work->original_name, sizeof work->original_name, design->name);
    }
}

static void find_original(board_draft *work) {
    buffer start = {0};
    disk_read_start(work->file.text, &start);
    size_t length = strlen(BOARD_FILE_DRAFT_LINE);
    uint64_t stamp = strncmp(buffer_text(&start), BOARD_FILE_DRAFT_LINE, length) == 0
                         ? strtoull(buffer_text(&start) + length, NULL, 16)
                         : 0;
    buffer_free(&start);
    board_list boards = stamp ? board_shelf_list() : (board_list){0};
    for (int i = 0; i < boards.count; i++) {
        const board_entry *entry = &boards.entries[i];
        if (!entry->shipped && entry->design && stamp_of(entry->id) == stamp) {
            set_original(work, entry->id, entry->design);
        }
    }
    board_list_free(&boards);
}

// Fails only when another holds the lock: where there can be no locks, work goes on without.
static bool claim(board_draft *work, problem *why) {
    const char *path = work->file.text;
    file_path lock = path_join(path_folder(path).text, path_of(".%s.lock", path_name(path)).text);
    system_claim got = work->locked ? SYSTEM_LOCKED : system_lock(lock.text, &work->lock);
    work->locked = got == SYSTEM_LOCKED;
    return got != SYSTEM_BUSY ||
           problem_set(why, NULL, 0, "%s", tr("that board is being edited in another window"));
}

static void release(board_draft *work) {
    if (work->locked) {
        system_unlock(work->lock);
    }
    work->locked = false;
    work->file.text[0] = '\0';
}

static bool remove_file(board_draft *work, problem *why) {
    if (work->file.text[0] && !disk_remove(work->file.text, why)) {
        return false;
    }
    release(work);
    return true;
}

board_draft *board_draft_begin(const board_design *design, const char *path) {
    board_draft *work = alloc_zeroed(1, sizeof *work);
    if (path) {
        work->saved = design_hash(design);
        set_original(work, path, design);
    }
    return work;
}

board_draft *board_draft_resume(const char *path, board_design **design, problem *why) {
    board_draft *work = alloc_zeroed(1, sizeof *work);
    work->file = path_of("%s", path);
    *design = claim(work, why) ? board_file_read_large(path, why) : NULL;
    if (!*design) {
        board_draft_close(work);
        return NULL;
    }
    find_original(work);
    return work;
}

void board_draft_close(board_draft *spent) {
    release(spent);
    free(spent);
}

bool board_draft_has_changes(const board_draft *work, const board_design *design) {
    return design_hash(design) != work->saved;
}

bool board_draft_keep(board_draft *work, const board_design *design, problem *why) {
    if (!board_draft_has_changes(work, design)) {
        return remove_file(work, why);
    }
    buffer text = {0};
    if (work->original.text[0]) {
        buffer_printf(&text, BOARD_FILE_DRAFT_LINE "%016" PRIx64 "\n", work->original_stamp);
    }
    board_file_write(design, &text);
    file_path folder = folders_user("drafts");
    file_path file = work->file;
    bool kept = file.text[0] ? disk_make_folders(folder.text, why) &&
                                   disk_write(file.text, text.bytes, text.length, why)
                             : disk_write_new(folder.text, "draft", BOARD_FILE_EXTENSION,
                                              text.bytes, text.length, &file, why);
    buffer_free(&text);
    if (kept) {
        // A copy that is listing the drafts holds each lock for an instant; the next call has it.
        problem ignored;
        work->file = file;
        claim(work, &ignored);
    }
    return kept;
}

const char *board_draft_replaces(const board_draft *work) {
    return work->original.text[0] ? work->original_name : NULL;
}

bool board_draft_save(board_draft *work, const board_design *design, bool as_new, file_path *saved,
                      problem *why) {
    bool replacing =
        !as_new && work->original.text[0] && stamp_of(work->original.text) == work->original_stamp;
    *saved = path_of("%s", replacing ? work->original.text : "");
    if (!board_shelf_save(design, saved, why)) {
        return false;
    }
    work->saved = design_hash(design);
    set_original(work, saved->text, design);
    problem ignored; // a draft that lingers loses nothing
    remove_file(work, &ignored);
    return true;
}

static int compare_newest(const void *first, const void *second) {
    int64_t a = ((const draft_entry *)first)->changed_at;
    int64_t b = ((const draft_entry *)second)->changed_at;
    return (a < b) - (a > b);
}

draft_list board_draft_list(void) {
    file_path folder = folders_user("drafts");
    disk_sweep(folder.text);
    disk_listing files = disk_list(folder.text);
    draft_list list = {.entries = alloc_zeroed(files.count + 1, sizeof(draft_entry))};
    for (size_t i = 0; i < files.count; i++) {
        board_draft found = {.file = path_join(folder.text, files.names[i])};
        const char *path = found.file.text;
        problem ignored;
        if (path_has_extension(path, BOARD_FILE_EXTENSION) && claim(&found, &ignored)) {
            list.entries[list.count++] = (draft_entry){
                alloc_text(path), board_file_read_large(path, &ignored), disk_changed_at(path)};
        }
        release(&found);
    }
    disk_listing_free(&files);
    qsort(list.entries, (size_t)list.count, sizeof(draft_entry), compare_newest);
    return list;
}

void draft_list_free(draft_list *spent) {
    for (int i = 0; i < spent->count; i++) {
        free(spent->entries[i].path);
        design_destroy(spent->entries[i].design);
    }
    free(spent->entries);
    *spent = (draft_list){0};
}

bool board_draft_discard(const char *path, problem *why) {
    board_draft found = {.file = path_of("%s", path)};
    bool gone = claim(&found, why) && remove_file(&found, why);
    release(&found);
    return gone;
}
