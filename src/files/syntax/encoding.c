#include "encoding.h"

#include "alloc.h"
#include "language.h"
#include "utf8.h"

#include <iconv.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

bool encoding_alters(uint32_t letter) {
    return letter == '\r' || letter == BYTE_ORDER_MARK || letter == DOS_END_OF_FILE ||
           utf8_is_no_break_space(letter);
}

encoding encoding_of(const buffer *bytes) {
    const char *text = buffer_text(bytes);
    if (strncmp(text, "\xFF\xFE", 2) == 0) {
        return ENCODING_UTF16_LITTLE;
    }
    if (strncmp(text, "\xFE\xFF", 2) == 0) {
        return ENCODING_UTF16_BIG;
    }
    bool marked = strncmp(text, "\xEF\xBB\xBF", 3) == 0;
    return marked || utf8_is_valid(text) ? ENCODING_UTF8 : ENCODING_WINDOWS_1252;
}

// After a failure, `text` has all that came before the fault.
static bool convert(const buffer *bytes, const char *code_page, buffer *text) {
    const char *const names[] = {[ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                 [ENCODING_UTF16_BIG] = "UTF-16BE",
                                 [ENCODING_WINDOWS_1252] = code_page};
    enum { MOST_GROWTH = 3 }; // the euro sign of Windows-1252
    const char *in = buffer_text(bytes);
    const char *from = names[encoding_of(bytes)];
    if (!from) {
        // UTF-8 stays as it is, since on Windows iconv would hide a broken letter.
        buffer_add_bytes(text, in, bytes->length);
        return true;
    }
    size_t left = bytes->length;
    size_t room = left * MOST_GROWTH;
    char *out = alloc_zeroed(room + 1, 1);
    *text = (buffer){.bytes = out, .capacity = room + 1};
    iconv_t converter = iconv_open("UTF-8", from);
    if ((intptr_t)converter == -1) {
        return false;
    }
    // Libraries differ on whether the input is const.
    bool whole = iconv(converter, (void *)&in, &left, &out, &room) != (size_t)-1;
    iconv_close(converter);
    text->length = (size_t)(out - text->bytes);
    return whole;
}

// Works in place, up to the first thing that is no letter. Returns whether there was none.
static bool make_plain(buffer *text, int *line) {
    const char *in = text->bytes;
    const char *end = in + text->length;
    uint32_t previous = 0;
    bool plain = true;
    text->length = 0;
    while (in < end && plain) {
        uint32_t letter = utf8_next(&in);
        if (letter == 0 || letter == UTF8_INVALID) {
            plain = false;
        } else if (letter == '\r' || (letter == '\n' && previous != '\r')) {
            text->bytes[text->length++] = '\n';
            ++*line;
        } else if (letter != '\n' && !encoding_alters(letter)) {
            text->length += utf8_encode(letter, text->bytes + text->length);
        } else if (utf8_is_no_break_space(letter)) {
            text->bytes[text->length++] = ' ';
        }
        previous = letter;
    }
    text->bytes[text->length] = '\0';
    return plain;
}

static bool decode(const char *file, const buffer *bytes, const char *code_page, buffer *text,
                   problem *why) {
    int line = 1;
    bool whole = convert(bytes, code_page, text);
    return (make_plain(text, &line) && whole) ||
           problem_set(why, file, line, "%s",
                       tr("this is not plain text that can be read; save the file as text or CSV, "
                          "in UTF-8"));
}

bool encoding_decode(const char *file, const buffer *bytes, buffer *text, problem *why) {
    return decode(file, bytes, "CP1252", text, why);
}

typedef struct code_page {
    const char *language, *for_iconv, *name;
} code_page;

static code_page local_code_page(void) {
    static const code_page pages[] = {{"ru", "CP1251", "Windows-1251"},
                                      {"ar", "CP1256", "Windows-1256"},
                                      {"zh_CN", "GBK", "GBK"}};
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        if (strcmp(pages[i].language, language_current()->code) == 0) {
            return pages[i];
        }
    }
    return (code_page){"", "CP1252", "Windows-1252"};
}

bool encoding_decode_local(const char *file, const buffer *bytes, buffer *text, problem *why) {
    return decode(file, bytes, local_code_page().for_iconv, text, why);
}

const char *encoding_local_name(void) {
    return local_code_page().name;
}
