#include "letters.h"

#include "utf8.h"

#include <hb.h>

enum { ZERO_WIDTH_SPACE = 0x200B, NON_JOINER = 0x200C, JOINER = 0x200D };

static hb_unicode_general_category_t category(uint32_t letter) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), letter);
}

static bool is_within(uint32_t letter, uint32_t first, uint32_t last) {
    return letter >= first && letter <= last;
}

static bool is_mark(uint32_t letter) {
    hb_unicode_general_category_t kind = category(letter);
    return kind == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           kind == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

static bool is_virama(uint32_t letter) {
    return hb_unicode_combining_class(hb_unicode_funcs_get_default(), letter) ==
           HB_UNICODE_COMBINING_CLASS_VIRAMA;
}

bool letters_are_joined(uint32_t before, uint32_t letter) {
    if (letter < 0x300) {
        return false;
    }
    bool thai_or_lao_am = letter == 0x0E33 || letter == 0x0EB3;
    bool hangul_ending = is_within(letter, 0x1160, 0x11FF);
    bool skin_tone = is_within(letter, 0x1F3FB, 0x1F3FF);
    return is_mark(letter) || letter == NON_JOINER || letter == JOINER || before == JOINER ||
           is_virama(before) || thai_or_lao_am || hangul_ending || skin_tone;
}

// Chinese and Japanese are written without spaces, and break between any two characters.
static bool is_ideographic(uint32_t letter) {
    return is_within(letter, 0x2E80, 0x9FFF) || is_within(letter, 0xF900, 0xFAFF) ||
           is_within(letter, 0x20000, 0x3FFFF);
}

bool letters_allow_break(uint32_t before, uint32_t letter) {
    if (letter == ' ' || before == ' ' || before == ZERO_WIDTH_SPACE) {
        return true;
    }
    hb_unicode_general_category_t kind = category(letter);
    bool starts_word = kind == HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER ||
                       kind == HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER ||
                       kind == HB_UNICODE_GENERAL_CATEGORY_OTHER_LETTER;
    return starts_word && category(before) != HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION &&
           (before == '-' || is_ideographic(before) || is_ideographic(letter));
}

bool letters_is_invisible(uint32_t letter) {
    bool variation_selector =
        is_within(letter, 0xFE00, 0xFE0F) || is_within(letter, 0xE0100, 0xE01EF);
    return variation_selector || category(letter) == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

size_t letters_cluster_length(const char *text) {
    const char *end = text;
    uint32_t before = utf8_next(&end);
    for (const char *ahead = end; *end; end = ahead) {
        uint32_t letter = utf8_next(&ahead);
        if (!letters_are_joined(before, letter)) {
            break;
        }
        before = letter;
    }
    return (size_t)(end - text);
}
