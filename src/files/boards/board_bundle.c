
#include "alloc.h"
#include "board_file.h"
#include "disk.h"
#include "image_check.h"
#include "picture_store.h"
#include "zip_memory.h"

#include <string.h>
#include <unzip.h>
#include <zip.h>

#define BOARD_ENTRY "snakes-and-ladders.board"

enum { FIRST_NAME_AT = 30, MOST_ENTRIES = 2000 };

bool board_bundle_is(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    bool is = start.length >= FIRST_NAME_AT + strlen(BOARD_ENTRY) &&
              memcmp(start.bytes, "PK\3\4", 4) == 0 &&
              memcmp(start.bytes + FIRST_NAME_AT, BOARD_ENTRY, strlen(BOARD_ENTRY)) == 0;
    buffer_free(&start);
    return is || path_has_extension(path, BOARD_BUNDLE_EXTENSION);
}

typedef struct unpacking {
    const char *path;
    unzFile zip;
    size_t room; // for what is yet to be unpacked, whatever the zip claims
} unpacking;

static bool refuse_damaged(const char *path, problem *why) {
    return problem_set(why, path, 0, "%s",
                       tr("this copy of a board is damaged or cut short; ask for it again"));
}

static bool unpack_entry(unpacking *from, size_t most_bytes, buffer *bytes, problem *why) {
    if (unzOpenCurrentFile(from->zip) != UNZ_OK) {
        return refuse_damaged(from->path, why);
    }
    size_t most = most_bytes < from->room ? most_bytes : from->room;
    char block[1 << 15];
    int length = 0;
    buffer_add(bytes, "");
    while (bytes->length <= most &&
           (length = unzReadCurrentFile(from->zip, block, sizeof block)) > 0) {
        buffer_add_bytes(bytes, block, (size_t)length);
    }
    bool sum_agrees = unzCloseCurrentFile(from->zip) == UNZ_OK;
    if (bytes->length > most) {
        return problem_set(why, from->path, 0, "%s",
                           tr("this copy unpacks to more than the limit of 1 MiB for its board, 16 "
                              "MiB for a picture or 64 MiB in all"));
    }
    from->room -= bytes->length;
    return (length == 0 && sum_agrees) || refuse_damaged(from->path, why);
}

static board_design *unpack_board(unpacking *from, problem *why) {
    unz_global_info64 facts;
    if (unzGetGlobalInfo64(from->zip, &facts) == UNZ_OK && facts.number_entry > MOST_ENTRIES) {
        problem_set(why, from->path, 0, tr("this copy holds more than the limit of %d files"),
                    MOST_ENTRIES);
        return NULL;
    }
    if (unzLocateFile(from->zip, BOARD_ENTRY, 1) != UNZ_OK) {
        refuse_damaged(from->path, why);
        return NULL;
    }
    buffer text = {0};
    board_design *design = unpack_entry(from, INI_MOST_BYTES, &text, why)
                               ? board_file_parse(from->path, &text, why)
                               : NULL;
    buffer_free(&text);
    return design;
}

// Each picture that a board names, once, and what it is called once it is unpacked.
typedef struct picture_names {
    struct picture_name {
        char *entry, *kept; // the second is NULL until it has come
    } * items;
    size_t count, capacity;
} picture_names;

static struct picture_name *find_name(const picture_names *names, const char *entry) {
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(names->items[i].entry, entry) == 0) {
            return &names->items[i];
        }
    }
    return NULL;
}

// It stops at more than a copy can hold.
static void add_name(picture_names *names, const char *picture) {
    if (picture && names->count < MOST_ENTRIES && !find_name(names, picture)) {
        names->items =
            alloc_grow(names->items, &names->capacity, names->count + 1, sizeof *names->items);
        names->items[names->count++] = (struct picture_name){alloc_text(picture), NULL};
    }
}

static picture_names names_in(const board_design *design) {
    picture_names names = {0};
    for (int square = DESIGN_FRAME; square <= design_squares(design); square++) {
        add_name(&names, design_picture(design, square));
    }
    for (size_t i = 0; i < question_list_count(design->questions); i++) {
        question each = *question_list_at(design->questions, i);
        const char **pictures[QUESTION_PICTURES];
        for (int j = 0, count = question_pictures(&each, pictures); j < count; j++) {
            add_name(&names, *pictures[j]);
        }
    }
    return names;
}

static void names_free(picture_names *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        free(spent->items[i].entry);
        free(spent->items[i].kept);
    }
    free(spent->items);
}

// A square only loses a picture that has no new name, but a question makes no sense without its
// own. Returns how many squares and questions lost one.
static int rename_pictures(board_design *design, picture_renamer *rename, void *context) {
    size_t before = (size_t)design->picture_count + question_list_count(design->questions);
    for (int square = DESIGN_FRAME; square <= design_squares(design); square++) {
        if (design_picture(design, square)) {
            char *name = rename(context, design_picture(design, square));
            design_set_picture(design, square, name);
            free(name);
        }
    }
    question_list *questions = question_list_share(design->questions);
    question_list_rename_pictures(&questions, rename, context);
    design_set_questions(design, questions);
    question_list_release(questions);
    return (int)(before - question_list_count(design->questions)) - design->picture_count;
}

// A picture that is refused costs only what shows it. One that cannot be stored fails the whole.
static bool unpack_picture(unpacking *from, picture_keeper *keep, struct picture_name *wanted,
                           problem *why) {
    buffer bytes = {0};
    checked_image checked;
    file_path name;
    bool good = unpack_entry(from, IMAGE_MOST_BYTES, &bytes, why);
    if (good && image_check(wanted->entry, &bytes, &checked, why)) {
        svg_free(&checked.svg);
        good = keep(wanted->entry, &bytes, &name, why);
        wanted->kept = good ? alloc_text(name.text) : NULL;
    }
    buffer_free(&bytes);
    return good;
}

static char *kept_name(void *names, const char *picture) {
    const struct picture_name *found = find_name(names, picture);
    return found && found->kept ? alloc_text(found->kept) : NULL;
}

// The board gets no picture but those that came with it, or it could name the receiver's own files.
static bool unpack_pictures(unpacking *from, picture_keeper *keep, board_design *made,
                            problem *why) {
    picture_names names = names_in(made);
    bool good = true;
    int found = unzGoToFirstFile(from->zip);
    for (int i = 0; good && found == UNZ_OK && i < MOST_ENTRIES; i++) {
        char entry[PATH_BYTES] = "";
        unzGetCurrentFileInfo64(from->zip, NULL, entry, sizeof entry - 1, NULL, 0, NULL, 0);
        struct picture_name *wanted = find_name(&names, entry);
        good = !wanted || wanted->kept || unpack_picture(from, keep, wanted, why);
        found = unzGoToNextFile(from->zip);
    }
    int lost = rename_pictures(made, kept_name, &names);
    if (lost) {
        note_list_add(
            &made->notes, from->path, 0,
            tr_plural("%d picture is missing from this copy or damaged, and was left out",
                      "%d pictures are missing from this copy or damaged, and were left out", lost),
            lost);
    }
    names_free(&names);
    return good;
}

board_design *board_bundle_parse(const char *path, const buffer *bytes, picture_keeper *keep,
                                 problem *why) {
    zip_memory memory = {.bytes = bytes};
    zlib_filefunc_def functions;
    zip_memory_functions(&memory, &functions);
    unpacking from = {path, unzOpen2("", &functions), BOARD_BUNDLE_MOST_BYTES};
    if (!from.zip) {
        refuse_damaged(path, why);
        return NULL;
    }
    board_design *design = unpack_board(&from, why);
    if (design && !unpack_pictures(&from, keep, design, why)) {
        design_destroy(design);
        design = NULL;
    }
    unzClose(from.zip);
    return design;
}

board_design *board_bundle_read(const char *path, problem *why) {
    buffer bytes = {0};
    board_design *design = disk_read(path, BOARD_BUNDLE_MOST_BYTES, &bytes, why)
                               ? board_bundle_parse(path, &bytes, picture_store_keep, why)
                               : NULL;
    buffer_free(&bytes);
    return design;
}

// Nothing is squeezed: pictures are so already, and then the size is the unpacked size too.
static void pack(zipFile zip, const char *name, const buffer *bytes) {
    enum { NAME_IS_UTF8 = 1 << 11 };
    zip_fileinfo facts = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    zipOpenNewFileInZip4(zip, name, &facts, NULL, 0, NULL, 0, NULL, 0, 0, 0, 0, 0, 0, NULL, 0, 0,
                         NAME_IS_UTF8);
    zipWriteInFileInZip(zip, bytes->bytes, (unsigned)bytes->length);
    zipCloseFileInZip(zip);
}

static bool pack_pictures(zipFile zip, const board_design *design, const buffer *out,
                          problem *why) {
    picture_names names = names_in(design);
    bool good = names.count < MOST_ENTRIES ||
                problem_set(why, NULL, 0, tr("this copy holds more than the limit of %d files"),
                            MOST_ENTRIES);
    for (size_t i = 0; good && i < names.count && out->length <= BOARD_BUNDLE_MOST_BYTES; i++) {
        const char *picture = names.items[i].entry;
        buffer bytes = {0};
        good = disk_read(picture_store_path(picture).text, IMAGE_MOST_BYTES, &bytes, why);
        if (good) {
            pack(zip, picture, &bytes);
        }
        buffer_free(&bytes);
    }
    names_free(&names);
    return good;
}

static char *name_if_stored(void *unused, const char *picture) {
    (void)unused;
    return strpbrk(picture, "/\\:") || disk_kind_of(picture_store_path(picture).text) != DISK_FILE
               ? NULL
               : alloc_text(picture);
}

bool board_bundle_write(const board_design *design, buffer *out, problem *why) {
    board_design *sent = design_copy(design);
    rename_pictures(sent, name_if_stored, NULL);
    zip_memory memory = {out, out, 0};
    zlib_filefunc_def functions;
    zip_memory_functions(&memory, &functions);
    zipFile zip = alloc_check(zipOpen2("", APPEND_STATUS_CREATE, NULL, &functions));
    buffer text = {0};
    board_file_write(sent, &text);
    pack(zip, BOARD_ENTRY, &text);
    bool good = pack_pictures(zip, sent, out, why);
    zipClose(zip, NULL);
    bool fits = out->length <= BOARD_BUNDLE_MOST_BYTES && text.length <= INI_MOST_BYTES;
    buffer_free(&text);
    design_destroy(sent);
    return good && (fits || problem_set(why, NULL, 0, "%s",
                                        tr("the copy would pass the limit of 1 MiB for its board "
                                           "or 64 MiB in all; use fewer pictures or questions")));
}
