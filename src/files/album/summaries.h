// A cache of what the games in a folder come to, which saves playing each through again. It can be
// deleted at any time, and one that is damaged or from another version counts as empty.
#ifndef SUMMARIES_H
#define SUMMARIES_H

#include "buffer.h"

#include <stdbool.h>
#include <stdint.h>

#define SUMMARIES_NAME ".index"

// Summaries are plain bytes with no pointers, since the file holds them as they lie in memory.
typedef struct summary_form {
    size_t size;
    int version;
    bool (*is_sound)(const void *summary); // the others are left out
} summary_form;

// To be freed. They are in the order that they were written.
void *summaries_parse(const summary_form *form, const buffer *bytes, size_t *count);
void *summaries_read(const summary_form *form, const char *folder, size_t *count);
// If that fails the old ones go, which only costs time later.
void summaries_write(const summary_form *form, const char *folder, const void *all, size_t count);

// Changes whenever the file or folder does; 0 when there is none. Take it before reading, so that
// a file that changes in between is read again next time.
uint64_t summaries_stamp(const char *path, int64_t *changed_at);
#define SUMMARY_HAS_TEXT(field) (memchr(field, '\0', sizeof(field)) != NULL)

#endif
