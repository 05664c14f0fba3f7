#include "language.h"

#include "phrase.h"

#include <stdatomic.h>
#include <string.h>

const language language_english = {.code = "en", .own_name = "English", .english_name = "English"};

static const language *_Atomic everywhere = &language_english;
static _Thread_local const language *here;

const language *language_current(void) {
    return here ? here : atomic_load(&everywhere);
}

void language_use(const language *chosen) {
    atomic_store(&everywhere, chosen);
}

const language *language_use_here(const language *chosen) {
    const language *before = here;
    here = chosen;
    return before;
}

const char *tr(const char *english) {
    return tr_in(NULL, english);
}

const char *tr_in(const char *context, const char *english) {
    const char *found = catalogue_find(&language_current()->sentences, context, english, 0);
    return found ? found : english;
}

const char *tr_plural(const char *one, const char *several, long long count) {
    const language *spoken = language_current();
    unsigned long long size = count < 0 ? 0 - (unsigned long long)count : (unsigned long long)count;
    const char *found = spoken->plural_form ? catalogue_find(&spoken->sentences, NULL, one,
                                                             spoken->plural_form(size))
                                            : NULL;
    return found ? found : count == 1 ? one : several;
}

// A row of a table is a text's length and then its place. The originals are sorted.
enum { COUNT_AT = 8, ORIGINALS_AT = 12, TRANSLATIONS_AT = 16, HEADER_BYTES = 28, ROW_BYTES = 8 };
static const uint32_t MAGIC = 0x950412DE;
static const char AFTER_CONTEXT = '\4';

static uint32_t number_at(const char *bytes, size_t place) {
    const unsigned char *at = (const unsigned char *)bytes + place;
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static uint32_t length_in(const catalogue *of, uint32_t table, size_t row) {
    return number_at(of->bytes, table + row * ROW_BYTES);
}

static uint32_t place_in(const catalogue *of, uint32_t table, size_t row) {
    return number_at(of->bytes, table + row * ROW_BYTES + ROW_BYTES / 2);
}

static bool table_is_whole(const catalogue *of, uint32_t table, size_t file_length) {
    if (table + (uint64_t)of->count * ROW_BYTES > file_length) {
        return false;
    }
    for (size_t row = 0; row < of->count; row++) {
        uint64_t end = (uint64_t)place_in(of, table, row) + length_in(of, table, row);
        if (end >= file_length || of->bytes[end]) {
            return false;
        }
    }
    return true;
}

bool catalogue_open(catalogue *made, const buffer *file) {
    *made = (catalogue){0};
    if (file->length < HEADER_BYTES || number_at(file->bytes, 0) != MAGIC) {
        return false;
    }
    catalogue found = {file->bytes, number_at(file->bytes, COUNT_AT),
                       number_at(file->bytes, ORIGINALS_AT),
                       number_at(file->bytes, TRANSLATIONS_AT)};
    if (!table_is_whole(&found, found.originals, file->length) ||
        !table_is_whole(&found, found.translations, file->length)) {
        return false;
    }
    *made = found;
    return true;
}

// As strcmp would, if the context and the English were joined.
static int compare(const char *context, const char *english, const char *original) {
    if (context) {
        size_t length = strlen(context);
        int order = strncmp(context, original, length);
        order = order ? order : AFTER_CONTEXT - (unsigned char)original[length];
        if (order) {
            return order;
        }
        original += length + 1;
    }
    return strcmp(english, original);
}

// The forms of a plural follow each other, each with its own terminator.
static const char *form_of(const catalogue *in, size_t row, int form) {
    const char *text = in->bytes + place_in(in, in->translations, row);
    const char *end = text + length_in(in, in->translations, row);
    for (; form > 0 && text < end; form--) {
        text += strlen(text) + 1;
    }
    return text < end && *text ? text : NULL;
}

const char *catalogue_find(const catalogue *in, const char *context, const char *english,
                           int form) {
    // The empty original is that of the header.
    size_t low = 0;
    size_t high = *english ? in->count : 0;
    while (low < high) {
        size_t row = low + (high - low) / 2;
        int order = compare(context, english, in->bytes + place_in(in, in->originals, row));
        if (order == 0) {
            return form_of(in, row, form);
        }
        low = order > 0 ? row + 1 : low;
        high = order > 0 ? high : row;
    }
    return NULL;
}
