#include "utf8.h"

#include <string.h>
#include <utf8proc.h>

// 0 for a byte that begins no letter.
static size_t announced_length(char first) {
    return (size_t)utf8proc_utf8class[(unsigned char)first];
}

uint32_t utf8_next(const char **text) {
    unsigned char first = (unsigned char)**text;
    if (first < 0x80) {
        *text += first != 0;
        return first;
    }
    utf8proc_int32_t letter;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &letter);
    *text += length > 0 ? length : 1;
    return length > 0 ? (uint32_t)letter : UTF8_INVALID;
}

size_t utf8_encode(uint32_t letter, char bytes[UTF8_MAX_BYTES]) {
    return (size_t)utf8proc_encode_char((utf8proc_int32_t)letter, (utf8proc_uint8_t *)bytes);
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

static utf8proc_category_t category(uint32_t letter) {
    return utf8proc_category((utf8proc_int32_t)letter);
}

bool utf8_is_control(uint32_t letter) {
    utf8proc_category_t kind = category(letter);
    return kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_ZL ||
           kind == UTF8PROC_CATEGORY_ZP;
}

bool utf8_is_no_break_space(uint32_t letter) {
    const utf8proc_property_t *about = utf8proc_get_property((utf8proc_int32_t)letter);
    return about->category == UTF8PROC_CATEGORY_ZS &&
           about->decomp_type == UTF8PROC_DECOMP_TYPE_NOBREAK;
}

// utf8proc has no values for digits, but Unicode promises to keep them in runs from 0 to 9.
int utf8_digit(uint32_t letter) {
    uint32_t run = 0;
    while (category(letter - run) == UTF8PROC_CATEGORY_ND) {
        run++;
    }
    return run ? (int)((run - 1) % 10) : -1;
}

uint32_t utf8_lower(uint32_t letter) {
    return (uint32_t)utf8proc_tolower((utf8proc_int32_t)letter);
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
    while (start > 0 && !announced_length(text[start - 1])) {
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

reading_direction utf8_direction(const char *text) {
    for (uint32_t letter; (letter = utf8_next(&text));) {
        switch (utf8proc_get_property((utf8proc_int32_t)letter)->bidi_class) {
        case UTF8PROC_BIDI_CLASS_L: return READS_RIGHTWARDS;
        case UTF8PROC_BIDI_CLASS_R:
        case UTF8PROC_BIDI_CLASS_AL: return READS_LEFTWARDS;
        default: break;
        }
    }
    return READS_EITHER_WAY;
}

const char *utf8_direction_mark(const char *text, reading_direction wanted) {
    // Text with no direction of its own is laid out rightwards.
    bool leftwards = utf8_direction(text) == READS_LEFTWARDS;
    if (wanted == READS_EITHER_WAY || leftwards == (wanted == READS_LEFTWARDS)) {
        return "";
    }
    return leftwards ? "\u200E" : "\u200F";
}
