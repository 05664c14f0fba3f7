#include "summaries.h"

#include "alloc.h"
#include "disk.h"
#include "hash.h"
#include "system.h"

// It follows the summaries, and covers the version too.
static uint64_t checksum(const summary_form *form, const void *all, size_t length) {
    uint64_t hash = hash_number(hash_text(HASH_START, PROGRAM_VERSION), form->version);
    return hash_bytes(hash_number(hash, (int64_t)form->size), all, length);
}

void *summaries_parse(const summary_form *form, const buffer *bytes, size_t *count) {
    uint64_t stated;
    *count = 0;
    if (bytes->length % form->size != sizeof stated) {
        return NULL;
    }
    size_t length = bytes->length - sizeof stated;
    memcpy(&stated, bytes->bytes + length, sizeof stated);
    if (stated != checksum(form, bytes->bytes, length)) {
        return NULL;
    }
    char *all = alloc_zeroed(length / form->size, form->size);
    for (size_t at = 0; at < length; at += form->size) {
        *count += form->is_sound(memcpy(all + *count * form->size, bytes->bytes + at, form->size));
    }
    return all;
}

void *summaries_read(const summary_form *form, const char *folder, size_t *count) {
    static const size_t MOST_BYTES = (size_t)256 << 20;
    buffer bytes = {0};
    disk_read(path_join(folder, SUMMARIES_NAME).text, MOST_BYTES, &bytes, &(problem){0});
    void *all = summaries_parse(form, &bytes, count);
    buffer_free(&bytes);
    return all;
}

void summaries_write(const summary_form *form, const char *folder, const void *all, size_t count) {
    file_path path = path_join(folder, SUMMARIES_NAME);
    buffer bytes = {0};
    problem ignored;
    uint64_t sum = checksum(form, all, count * form->size);
    buffer_add_bytes(&bytes, all, count * form->size);
    buffer_add_bytes(&bytes, &sum, sizeof sum);
    if (!disk_write(path.text, bytes.bytes, bytes.length, &ignored)) {
        disk_remove(path.text, &ignored);
    }
    buffer_free(&bytes);
}

uint64_t summaries_stamp(const char *path, int64_t *changed_at) {
    struct stat facts = {0};
    if (stat(path, &facts) != 0) {
        return 0;
    }
    *changed_at = system_changed_at(&facts);
    return hash_number(hash_number(hash_number(HASH_START, *changed_at), facts.st_size),
                       (int64_t)facts.st_ino);
}
