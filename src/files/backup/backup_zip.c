#include "backup_zip.h"

#include "alloc.h"
#include "disk.h"
#include "ini.h"
#include "watch.h"
#include "zip_memory.h"

#include <string.h>
#include <unzip.h>
#include <zip.h>

#define LABEL "snakes-and-ladders.backup"

enum {
    FIRST_NAME_AT = 30,
    HEADER_BYTES = 94, // that a zip spends on each file, besides its name twice over
    BLOCK_BYTES = 1 << 15,
};

static const char *const label_keys[] = {"format", NULL};
static const ini_section label_sections[] = {{"backup", label_keys}, {NULL, NULL}};
static const ini_format label_format = {.sections = label_sections, .version = 1};

// The extra field with a file's time in UTC. A zip's own is local, and only to two seconds.
static const unsigned char TIME_FIELD[] = {'U', 'T', 5, 0, 1};
enum { TIME_FIELD_BYTES = sizeof TIME_FIELD + 4 };

bool backup_is(const char *path) {
    buffer start = {0};
    disk_read_start(path, &start);
    bool is = start.length >= FIRST_NAME_AT + strlen(LABEL) &&
              memcmp(start.bytes + FIRST_NAME_AT, LABEL, strlen(LABEL)) == 0;
    buffer_free(&start);
    return is || path_has_extension(path, BACKUP_EXTENSION);
}

bool backup_files_add(backup_files *all, const char *name, buffer bytes, uint32_t changed_at,
                      problem *why) {
    enum { SPARE_BYTES = 1024 }; // for the label and the zip's end
    all->items = alloc_grow(all->items, &all->capacity, all->count + 1, sizeof *all->items);
    all->items[all->count++] = (struct backup_file){alloc_text(name), bytes, changed_at};
    all->bytes += bytes.length + HEADER_BYTES + 2 * strlen(name);
    return (all->count <= BACKUP_MOST_FILES && all->bytes <= BACKUP_MOST_BYTES - SPARE_BYTES) ||
           problem_set(why, NULL, 0, tr("a backup holds at most %d MiB in %d files"),
                       BACKUP_MOST_MIB, BACKUP_MOST_FILES);
}

void backup_files_free(backup_files *spent) {
    for (size_t i = 0; i < spent->count; i++) {
        free(spent->items[i].name);
        buffer_free(&spent->items[i].bytes);
    }
    free(spent->items);
    *spent = (backup_files){0};
}

// Nothing is squeezed, since most of the bytes are pictures.
static void pack(zipFile zip, const char *name, const buffer *bytes, uint32_t changed_at) {
    enum { NAME_IS_UTF8 = 1 << 11 };
    unsigned char field[TIME_FIELD_BYTES];
    memcpy(field, TIME_FIELD, sizeof TIME_FIELD);
    for (size_t i = 0; i < 4; i++) {
        field[sizeof TIME_FIELD + i] = (unsigned char)(changed_at >> 8 * i);
    }
    zip_fileinfo facts = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    zipOpenNewFileInZip4(zip, name, &facts, field, sizeof field, field, sizeof field, NULL, 0, 0, 0,
                         0, 0, 0, NULL, 0, 0, NAME_IS_UTF8);
    zipWriteInFileInZip(zip, buffer_text(bytes), (unsigned)bytes->length);
    zipCloseFileInZip(zip);
}

bool backup_zip_write(const backup_files *all, buffer *out, const snl_watcher *watcher) {
    zip_memory memory = {out, out, 0};
    zlib_filefunc_def functions;
    zip_memory_functions(&memory, &functions);
    zipFile zip = alloc_check(zipOpen2("", APPEND_STATUS_CREATE, NULL, &functions));
    buffer label = {0};
    buffer_add(&label, "# Snakes & Ladders backup\n");
    ini_write_section(&label, "backup");
    ini_write_int(&label, "format", label_format.version);
    pack(zip, LABEL, &label, 0);
    buffer_free(&label);
    size_t i = 0;
    for (; i < all->count && watch_carry_on(watcher, (double)i / (double)all->count); i++) {
        pack(zip, all->items[i].name, &all->items[i].bytes, all->items[i].changed_at);
    }
    zipClose(zip, NULL);
    return i == all->count;
}

static bool refuse_damaged(const char *path, problem *why) {
    return problem_set(why, path, 0, "%s",
                       tr("this backup is damaged or cut short, so nothing was taken from it"));
}

// Windows takes "con.board" for a device, and "a:b" for a stream. Fails for a way out of a folder.
static bool add_safe_part(buffer *name, const char *part, size_t length) {
    if (strspn(part, ". ") >= length) {
        return false;
    }
    phrase stem = phrase_of("%.*s", (int)strcspn(part, "./"), part);
    buffer_add(name, path_is_device(stem.text) ? "_" : "");
    for (size_t i = 0; i < length; i++) {
        bool unsafe = (unsigned char)part[i] < ' ' || strchr("\\:*?\"<>|", part[i]) ||
                      (i == length - 1 && strchr(". ", part[i]));
        buffer_add_bytes(name, unsafe ? "_" : part + i, 1);
    }
    return true;
}

static bool add_safe_name(buffer *name, const char *entry) {
    for (;; entry++) {
        size_t length = strcspn(entry, "/");
        if (!add_safe_part(name, entry, length)) {
            return false;
        }
        if (!*(entry += length)) {
            return true;
        }
        buffer_add(name, "/");
    }
}

// Of the file that is open.
static uint32_t read_time(unzFile zip) {
    unsigned char field[TIME_FIELD_BYTES] = {0};
    unzGetLocalExtrafield(zip, field, sizeof field);
    uint32_t seconds = 0;
    for (size_t i = 0; i < 4; i++) {
        seconds |= (uint32_t)field[sizeof TIME_FIELD + i] << 8 * i;
    }
    return memcmp(field, TIME_FIELD, sizeof TIME_FIELD) == 0 ? seconds : 0;
}

// Stops soon after `room`, whatever the zip claims.
static bool unpack(unzFile zip, size_t room, buffer *bytes, uint32_t *changed_at) {
    if (unzOpenCurrentFile(zip) != UNZ_OK) {
        return false;
    }
    *changed_at = read_time(zip);
    char block[BLOCK_BYTES];
    int length = 0;
    while (bytes->length <= room && (length = unzReadCurrentFile(zip, block, sizeof block)) > 0) {
        buffer_add_bytes(bytes, block, (size_t)length);
    }
    return unzCloseCurrentFile(zip) == UNZ_OK && length >= 0;
}

static bool read_entry(unzFile zip, const char *path, backup_files *all, problem *why) {
    char entry[PATH_BYTES / 2] = "";
    unz_file_info64 facts;
    if (unzGetCurrentFileInfo64(zip, &facts, entry, sizeof entry - 1, NULL, 0, NULL, 0) != UNZ_OK ||
        !*entry || facts.size_filename != strlen(entry)) {
        return refuse_damaged(path, why);
    }
    if (entry[strlen(entry) - 1] == '/' || strcmp(entry, LABEL) == 0) {
        return true;
    }
    uint32_t changed_at = 0;
    buffer name = {0};
    buffer bytes = {0};
    bool good = add_safe_name(&name, entry) &&
                unpack(zip, BACKUP_MOST_BYTES - all->bytes, &bytes, &changed_at);
    if (good) {
        good = backup_files_add(all, name.bytes, bytes, changed_at, why);
    } else {
        buffer_free(&bytes);
        refuse_damaged(path, why);
    }
    buffer_free(&name);
    return good;
}

static bool check_label(unzFile zip, const char *path, problem *why) {
    buffer text = {0};
    bool found = unzLocateFile(zip, LABEL, 1) == UNZ_OK &&
                 unpack(zip, INI_MOST_BYTES, &text, &(uint32_t){0});
    ini *label = found ? ini_parse(&label_format, path, &text, why) : NULL;
    bool good = found ? label != NULL : refuse_damaged(path, why);
    ini_destroy(label);
    buffer_free(&text);
    return good;
}

static bool read_entries(unzFile zip, const char *path, backup_files *all,
                         const snl_watcher *watcher, problem *why) {
    unz_global_info64 facts = {0};
    unzGetGlobalInfo64(zip, &facts);
    for (uint64_t i = 0; i < facts.number_entry; i++) {
        if ((i ? unzGoToNextFile(zip) : unzGoToFirstFile(zip)) != UNZ_OK) {
            return refuse_damaged(path, why);
        }
        if (!watch_carry_on(watcher, (double)i / (double)facts.number_entry) ||
            !read_entry(zip, path, all, why)) {
            return false;
        }
    }
    return true;
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const struct backup_file *)first)->name,
                  ((const struct backup_file *)second)->name);
}

bool backup_zip_read(const char *path, backup_files *all, const snl_watcher *watcher,
                     problem *why) {
    buffer bytes = {0};
    if (!disk_read(path, BACKUP_MOST_BYTES, &bytes, why)) {
        return false;
    }
    zip_memory memory = {.bytes = &bytes};
    zlib_filefunc_def functions;
    zip_memory_functions(&memory, &functions);
    unzFile zip = bytes.length ? unzOpen2("", &functions) : NULL;
    bool good = zip ? check_label(zip, path, why) && read_entries(zip, path, all, watcher, why)
                    : refuse_damaged(path, why);
    if (zip) {
        unzClose(zip);
    }
    buffer_free(&bytes);
    if (all->count) {
        qsort(all->items, all->count, sizeof *all->items, by_name);
    }
    return good;
}
