#include "utf8.h"

#include <string.h>

static bool continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// 0 for a byte that begins no letter.
static size_t announced_length(char first) {
    unsigned char byte = (unsigned char)first;
    return byte < 0x80   ? 1
           : byte < 0xC0 ? 0
           : byte < 0xE0 ? 2
           : byte < 0xF0 ? 3
           : byte < 0xF8 ? 4
                         : 0;
}

uint32_t utf8_next(const char **text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *bytes = *text;
    size_t length = announced_length(bytes[0]);
    *text += bytes[0] != '\0';
    if (length <= 1) {
        return length ? (uint32_t)bytes[0] : UTF8_INVALID;
    }
    uint32_t letter = (unsigned char)bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!continues(bytes[i])) {
            return UTF8_INVALID;
        }
        letter = letter << 6 | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (letter < smallest[length] || letter > 0x10FFFF || (letter >= 0xD800 && letter <= 0xDFFF)) {
        return UTF8_INVALID;
    }
    *text = bytes + length;
    return letter;
}

size_t utf8_encode(uint32_t letter, char bytes[UTF8_MAX_BYTES]) {
    static const uint32_t first_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (letter & 0x3F));
        letter >>= 6;
    }
    bytes[0] = (char)(first_marks[length] | letter);
    return length;
}

size_t utf8_length(const char *text) {
    size_t length = 0;
    while (utf8_next(&text)) {
        length++;
    }
    return length;
}

bool utf8_is_valid(const char *text) {
    while (*text) {
        if (utf8_next(&text) == UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

bool utf8_is_control(uint32_t letter) {
    return letter < 0x20 || (letter >= 0x7F && letter < 0xA0) || letter == 0x2028 ||
           letter == 0x2029;
}

void utf8_copy(char *to, size_t size, const char *from) {
    size_t whole = strlen(from);
    size_t length = whole < size ? whole : size - 1;
    memmove(to, from, length);
    to[length] = '\0';
    if (length < whole) {
        utf8_drop_broken_end(to);
    }
}

void utf8_drop_broken_end(char *text) {
    size_t end = strlen(text);
    size_t start = end;
    while (start > 0 && continues(text[start - 1])) {
        start--;
    }
    if (start > 0 && announced_length(text[start - 1]) > end - start + 1) {
        text[start - 1] = '\0';
    }
}

void utf8_make_printable(char *text) {
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        uint32_t letter = utf8_next(&in);
        if (letter == UTF8_INVALID || utf8_is_control(letter)) {
            *out++ = letter == UTF8_INVALID ? '?' : ' ';
        } else {
            memmove(out, start, (size_t)(in - start));
            out += in - start;
        }
    }
    *out = '\0';
}
