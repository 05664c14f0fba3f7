#include "encoding.h"

#include "alloc.h"
#include "utf8.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

typedef struct source {
    const unsigned char *at, *end;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG, WINDOWS_1252 } encoding;
} source;

static bool is_no_break_space(uint32_t letter) {
    return letter == 0xA0 || letter == 0x2007 || letter == 0x202F;
}

bool encoding_alters(uint32_t letter) {
    return letter == '\r' || letter == BYTE_ORDER_MARK || letter == DOS_END_OF_FILE ||
           is_no_break_space(letter);
}

static source source_of(const buffer *bytes) {
    const char *text = buffer_text(bytes);
    source from = {(const unsigned char *)text, (const unsigned char *)text + bytes->length, UTF8};
    if (strncmp(text, "\xFF\xFE", 2) == 0) {
        from.encoding = UTF16_LITTLE;
    } else if (strncmp(text, "\xFE\xFF", 2) == 0) {
        from.encoding = UTF16_BIG;
    } else if (strncmp(text, "\xEF\xBB\xBF", 3) != 0 && !utf8_is_valid(text)) {
        from.encoding = WINDOWS_1252;
    }
    return from;
}

static uint32_t next_utf16_unit(source *from) {
    if (from->end - from->at < 2) {
        from->at = from->end;
        return UTF8_INVALID;
    }
    uint32_t first = *from->at++;
    uint32_t second = *from->at++;
    return from->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(source *from) {
    uint32_t high = next_utf16_unit(from);
    if (high < 0xD800 || high > 0xDFFF) {
        return high;
    }
    uint32_t low = next_utf16_unit(from);
    bool paired = high < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF;
    return paired ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : UTF8_INVALID;
}

static uint32_t next_windows_1252(source *from) {
    // Elsewhere it agrees with Unicode. 0 marks the bytes that it leaves undefined.
    static const uint16_t from_0x80[32] = {
        0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0,      0x017D, 0,      0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178};
    uint32_t byte = *from->at++;
    if (byte < 0x80 || byte >= 0xA0) {
        return byte;
    }
    return from_0x80[byte - 0x80] ? from_0x80[byte - 0x80] : UTF8_INVALID;
}

static uint32_t next_letter(source *from) {
    if (from->encoding == UTF16_LITTLE || from->encoding == UTF16_BIG) {
        return next_utf16(from);
    }
    if (from->encoding == WINDOWS_1252 || *from->at < 0x80) {
        return next_windows_1252(from);
    }
    const char *text = (const char *)from->at;
    uint32_t letter = utf8_next(&text);
    from->at = (const unsigned char *)text;
    return letter;
}

static void add_letter(buffer *text, uint32_t letter) {
    if (text->length + UTF8_MAX_BYTES >= text->capacity) {
        text->bytes =
            alloc_grow(text->bytes, &text->capacity, text->length + UTF8_MAX_BYTES + 1, 1);
    }
    text->length += utf8_encode(letter, text->bytes + text->length);
    text->bytes[text->length] = '\0';
}

bool encoding_decode(const char *file, const buffer *bytes, buffer *text, problem *why) {
    source from = source_of(bytes);
    int line = 1;
    uint32_t previous = 0;
    buffer_add(text, "");
    while (from.at < from.end) {
        uint32_t letter = next_letter(&from);
        if (letter == 0 || letter == UTF8_INVALID) {
            return problem_set(why, file, line, "%s",
                               tr("this is not plain text that can be read; save the file as text "
                                  "or CSV, in UTF-8"));
        }
        if (letter == '\r' || (letter == '\n' && previous != '\r')) {
            add_letter(text, '\n');
            line++;
        } else if (is_no_break_space(letter)) {
            add_letter(text, ' ');
        } else if (letter != '\n' && !encoding_alters(letter)) {
            add_letter(text, letter);
        }
        previous = letter;
    }
    return true;
}
