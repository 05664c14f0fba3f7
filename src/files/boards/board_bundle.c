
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

// The first square from `first` on that has this picture, or 0.
static int square_with(const board_design *design, const char *picture, int first) {
    for (int square = first; design->pictures && square <= design_squares(design); square++) {
        if (design->pictures[square] && strcmp(design->pictures[square], picture) == 0) {
            return square;
        }
    }
    return 0;
}

// A picture that is refused costs its squares only. One that cannot be stored fails the whole.
static bool unpack_picture(unpacking *from, const char *entry, picture_keeper *keep,
                           board_design *wanted, board_design *made, problem *why) {
    buffer bytes = {0};
    checked_image checked;
    file_path name = {""};
    bool good = unpack_entry(from, IMAGE_MOST_BYTES, &bytes, why);
    if (good && image_check(entry, &bytes, &checked, why)) {
        svg_free(&checked.svg);
        good = keep(entry, &bytes, &name, why);
    }
    for (int square = 0; good && *name.text && (square = square_with(wanted, entry, square + 1));) {
        design_set_picture(wanted, square, NULL);
        design_set_picture(made, square, name.text);
    }
    buffer_free(&bytes);
    return good;
}

// The board gets no picture but those that came with it, or it could name the receiver's own files.
static bool unpack_pictures(unpacking *from, picture_keeper *keep, board_design *made,
                            problem *why) {
    board_design *wanted = design_copy(made);
    for (int square = 1; square <= design_squares(made); square++) {
        design_set_picture(made, square, NULL);
    }
    bool good = true;
    int found = unzGoToFirstFile(from->zip);
    for (int i = 0; good && found == UNZ_OK && i < MOST_ENTRIES; i++) {
        char entry[PATH_BYTES] = "";
        unzGetCurrentFileInfo64(from->zip, NULL, entry, sizeof entry - 1, NULL, 0, NULL, 0);
        good =
            !square_with(wanted, entry, 1) || unpack_picture(from, entry, keep, wanted, made, why);
        found = unzGoToNextFile(from->zip);
    }
    int lost = wanted->picture_count;
    if (lost) {
        note_list_add(
            &made->notes, from->path, 0,
            tr_plural("%d picture is missing from this copy or damaged, and was left out",
                      "%d pictures are missing from this copy or damaged, and were left out", lost),
            lost);
    }
    design_destroy(wanted);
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
    bool good = true;
    int entries = 1;
    for (int square = 1;
         good && square <= design_squares(design) && out->length <= BOARD_BUNDLE_MOST_BYTES;
         square++) {
        const char *picture = design_picture(design, square);
        if (picture && square_with(design, picture, 1) == square) {
            buffer bytes = {0};
            good = ++entries <= MOST_ENTRIES
                       ? disk_read(picture_store_path(picture).text, IMAGE_MOST_BYTES, &bytes, why)
                       : problem_set(why, NULL, 0,
                                     tr("this copy holds more than the limit of %d files"),
                                     MOST_ENTRIES);
            if (good) {
                pack(zip, picture, &bytes);
            }
            buffer_free(&bytes);
        }
    }
    return good;
}

bool board_bundle_write(const board_design *design, buffer *out, problem *why) {
    board_design *sent = design_copy(design);
    for (int square = 1; square <= design_squares(sent); square++) {
        const char *picture = design_picture(sent, square);
        if (picture && (strpbrk(picture, "/\\:") ||
                        disk_kind_of(picture_store_path(picture).text) != DISK_FILE)) {
            design_set_picture(sent, square, NULL);
        }
    }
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
