#include "buffer.h"

#include "alloc.h"
#include "phrase.h"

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
