#include "typeset.h"

#include "utf8.h"

#include <utf8proc.h>

enum { FIRST_MARK = 0x300, ZERO_WIDTH_SPACE = 0x200B, JOINER = 0x200D, VIRAMA_CLASS = 9 };
enum { AS_TEXT = 0xFE0E, AS_PICTURE = 0xFE0F };

static const utf8proc_property_t *about(uint32_t letter) {
    return utf8proc_get_property((utf8proc_int32_t)letter);
}

static bool is_mark(uint32_t letter) {
    int kind = about(letter)->category;
    return kind == UTF8PROC_CATEGORY_MN || kind == UTF8PROC_CATEGORY_MC ||
           kind == UTF8PROC_CATEGORY_ME;
}

// Unicode's clusters part some things that a font draws as one, such as the halves of a conjunct.
static bool are_joined(uint32_t before, uint32_t letter, utf8proc_int32_t *state) {
    bool parted =
        utf8proc_grapheme_break_stateful((utf8proc_int32_t)before, (utf8proc_int32_t)letter, state);
    return letter >= FIRST_MARK && (!parted || is_mark(letter) || before == JOINER ||
                                    about(before)->combining_class == VIRAMA_CLASS);
}

bool letters_are_joined(uint32_t before, uint32_t letter) {
    return are_joined(before, letter, NULL);
}

// Chinese and Japanese are written without spaces, and break between any two characters. Korean
// and emoji are wide too, but have classes of their own.
static bool is_ideographic(uint32_t letter) {
    return about(letter)->charwidth == 2 && about(letter)->boundclass == UTF8PROC_BOUNDCLASS_OTHER;
}

bool letters_allow_break(uint32_t before, uint32_t letter) {
    if (letter == ' ' || before == ' ' || before == ZERO_WIDTH_SPACE) {
        return true;
    }
    int kind = about(letter)->category;
    bool starts_word = kind == UTF8PROC_CATEGORY_LL || kind == UTF8PROC_CATEGORY_LU ||
                       kind == UTF8PROC_CATEGORY_LO;
    return starts_word && about(before)->category != UTF8PROC_CATEGORY_PS &&
           (before == '-' || is_ideographic(before) || is_ideographic(letter));
}

bool letters_is_invisible(uint32_t letter) {
    return about(letter)->ignorable || about(letter)->category == UTF8PROC_CATEGORY_CF;
}

size_t letters_cluster_length(const char *text) {
    const char *end = text;
    uint32_t before = utf8_next(&end);
    utf8proc_int32_t state = 0;
    for (const char *ahead = end; *end; end = ahead) {
        uint32_t letter = utf8_next(&ahead);
        if (!are_joined(before, letter, &state)) {
            break;
        }
        before = letter;
    }
    return (size_t)(end - text);
}

bool letters_are_emoji(const uint32_t *letters, int count) {
    if (count > 1 && (letters[1] == AS_TEXT || letters[1] == AS_PICTURE)) {
        return letters[1] == AS_PICTURE;
    }
    // Narrow ones, such as the copyright sign, are text unless something is joined to them.
    const utf8proc_property_t *first = about(letters[0]);
    return first->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR ||
           (first->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
            (first->charwidth == 2 || count > 1 || letters[0] >= 0x1F300));
}
