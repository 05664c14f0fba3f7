#include "buffer.h"

#include "alloc.h"
#include "phrase.h"
#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Lengthens the buffer, and returns where the new bytes go.
static char *extend(buffer *out, size_t length) {
    out->bytes = alloc_grow(out->bytes, &out->capacity, out->length + length + 1, 1);
    out->length += length;
    out->bytes[out->length] = '\0';
    return out->bytes + out->length - length;
}

void buffer_add_bytes(buffer *out, const void *bytes, size_t length) {
    char *end = extend(out, length);
    if (length > 0) {
        memcpy(end, bytes, length);
    }
}

void buffer_add(buffer *out, const char *text) {
    buffer_add_bytes(out, text, strlen(text));
}

void buffer_printf(buffer *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = format_text(NULL, 0, format, values);
    va_end(values);
    if (length >= 0) {
        va_start(values, format);
        format_text(extend(out, (size_t)length), (size_t)length + 1, format, values);
        va_end(values);
    }
}

const char *buffer_text(const buffer *in) {
    return in->bytes ? in->bytes : "";
}

void buffer_free(buffer *spent) {
    free(spent->bytes);
    *spent = (buffer){0};
}

// East Asian spreadsheets also take the full-width signs.
static bool begins_formula(uint32_t letter) {
    enum { FULL_WIDTH_OFFSET = 0xFEE0 };
    uint32_t plain = letter > 0xFF00 ? letter - FULL_WIDTH_OFFSET : letter;
    return plain == '=' || plain == '+' || plain == '-' || plain == '@';
}

// Such as 3/4, 2-1, 10:30 and 007.
static bool would_be_converted(const char *text) {
    bool figures = text[0] != '-' && !text[strspn(text, "0123456789/-: ")];
    return figures && (strpbrk(text, "/-:") || (text[0] == '0' && text[1]));
}

static void add_cell(buffer *out, const char *text, const char *guard, bool keeps_lines) {
    buffer_printf(out, "\"%s", would_be_converted(text) ? guard : "");
    // A spreadsheet that expects semicolons sees no quotes, and begins a cell after each of those.
    bool beginning = true;
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        if (beginning && begins_formula(letter)) {
            buffer_add(out, guard);
        }
        bool breaks = letter == '\n' && keeps_lines;
        bool blank = letter == ' ' || (utf8_is_control(letter) && !breaks);
        beginning =
            letter == ';' || breaks || (beginning && (blank || letter == '"' || letter == 0xA0));
        if (blank) {
            buffer_add(out, " ");
        } else if (letter == '"') {
            buffer_add(out, "\"\"");
        } else {
            buffer_add_bytes(out, start, (size_t)(at - start));
        }
    }
    buffer_add(out, "\"");
}

void buffer_add_csv_cell(buffer *out, const char *text) {
    add_cell(out, text, "'", false);
}

void buffer_add_exact_csv_cell(buffer *out, const char *text) {
    add_cell(out, text, CSV_GUARD, true);
}
