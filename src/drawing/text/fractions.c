#include "fractions.h"

#include "alloc.h"
#include "utf8.h"

#include <string.h>
#include <utf8proc.h>

#define NO_BREAK_SPACE "\u00A0"

enum { MOST_DIGITS = 3 };

// What follows a whole number with no zero in front, or NULL.
static const char *after_number(const char *text, int most_digits) {
    int count = 0;
    int first = 0;
    for (const char *next = text; *next; text = next, count++) {
        int digit = utf8_digit(utf8_next(&next));
        if (digit < 0) {
            break;
        }
        first = count ? first : digit;
    }
    return count && count <= most_digits && (first || count == 1) ? text : NULL;
}

static bool is_word_letter(uint32_t letter) {
    return letter == '/' || letter == '^' ||
           (letter < 0x80 && utf8_lower(letter) >= 'a' && utf8_lower(letter) <= 'z');
}

// The stroke of the fraction that begins here, or NULL. 1.5/2, x1/2, 1/2x and 1/2/2030 have none.
static const char *stroke_of(const char *text, const uint32_t before[2]) {
    bool is_within = utf8_digit(before[1]) >= 0 || is_word_letter(before[1]) ||
                     ((before[1] == '.' || before[1] == ',') && utf8_digit(before[0]) >= 0);
    const char *stroke = is_within ? NULL : after_number(text, MOST_DIGITS);
    const char *end = stroke && *stroke == '/' ? after_number(stroke + 1, MOST_DIGITS + 1) : NULL;
    if (!end) {
        return NULL;
    }
    uint32_t next = utf8_next(&end);
    bool goes_on = is_word_letter(next) || next == U'²' || next == U'³' ||
                   ((next == '.' || next == ',') && utf8_digit(utf8_next(&end)) >= 0);
    return goes_on ? NULL : stroke;
}

static void add_parts(buffer *out, uint32_t sign) {
    int32_t parts[8];
    utf8proc_ssize_t count = utf8proc_decompose_char(
        (int32_t)sign, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &(int){0});
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        char bytes[UTF8_MAX_BYTES];
        buffer_add_bytes(out, bytes, utf8_encode((uint32_t)parts[i], bytes));
    }
}

buffer fractions_stacked(const char *text) {
    buffer out = {0};
    buffer_add(&out, "");
    uint32_t before[2] = {0};
    for (const char *stroke = NULL; *text;) {
        stroke = stroke ? stroke : stroke_of(text, before);
        const char *start = text;
        uint32_t letter = utf8_next(&text);
        if (start == stroke) {
            buffer_add(&out, FRACTION_SLASH);
            stroke = NULL;
        } else if (letter != UTF8_INVALID && utf8proc_get_property((int32_t)letter)->decomp_type ==
                                                 UTF8PROC_DECOMP_TYPE_FRACTION) {
            buffer_add(&out, utf8_digit(before[1]) >= 0 ? NO_BREAK_SPACE : "");
            add_parts(&out, letter);
            const char *next = text;
            buffer_add(&out, utf8_digit(utf8_next(&next)) >= 0 ? NO_BREAK_SPACE : "");
        } else {
            buffer_add_bytes(&out, start, (size_t)(text - start));
        }
        before[0] = before[1];
        before[1] = letter;
    }
    return out;
}
