#include "raised_text.h"

#include "alloc.h"
#include "utf8.h"

#include <string.h>

#define BLANKS " \t\n"

// Each character, and then its small form. Some are high or low as they are.
static const char RAISED[] =
    "0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹+⁺-⁻−⁻–⁻=⁼(⁽)⁾aᵃbᵇcᶜdᵈeᵉfᶠgᵍhʰiⁱjʲkᵏlˡmᵐnⁿoᵒpᵖrʳsˢtᵗ"
    "uᵘvᵛwʷxˣyʸzᶻ  °°∘°®®™™©©**††′′''ººªª";
static const char LOWERED[] = "0₀1₁2₂3₃4₄5₅6₆7₇8₈9₉+₊-₋−₋–₋=₌(₍)₎aₐeₑhₕiᵢkₖlₗmₘnₙoₒpₚrᵣsₛtₜxₓ  ";

static uint32_t small_form(uint32_t letter, const char *pairs) {
    letter = utf8_is_no_break_space(letter) ? ' ' : letter;
    while (*pairs) {
        uint32_t plain = utf8_next(&pairs);
        uint32_t small = utf8_next(&pairs);
        if (plain == letter) {
            return small;
        }
    }
    return 0;
}

static bool add_small(buffer *out, const char *text, const char *pairs) {
    while (*text) {
        uint32_t small = small_form(utf8_next(&text), pairs);
        if (!small) {
            return false;
        }
        char bytes[UTF8_MAX_BYTES];
        buffer_add_bytes(out, bytes, utf8_encode(small, bytes));
    }
    return true;
}

// Word raises the end of "1st" unasked. It means the same on the line, where it can be read aloud.
static bool is_ordinal(const buffer *before, const char *ending) {
    static const char *const endings[] = {"st", "nd", "rd", "th", "er", "re", "ère", "ème"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        found |= strcmp(endings[i], ending) == 0;
    }
    return found && before->length && strchr("0123456789IVX", before->bytes[before->length - 1]);
}

void raised_text_move(buffer *text, size_t from, text_height height) {
    if (height == TEXT_ON_THE_LINE || from >= text->length) {
        return;
    }
    from += strspn(text->bytes + from, BLANKS);
    size_t end = text->length;
    while (end > from && strchr(BLANKS, text->bytes[end - 1])) {
        end--;
    }
    char *after = alloc_text(text->bytes + end);
    text->bytes[end] = '\0';
    char *moved = alloc_text(text->bytes + from);
    text->length = from;
    if (height == TEXT_RAISED && is_ordinal(text, moved)) {
        buffer_add(text, moved);
    } else if (!add_small(text, moved, height == TEXT_RAISED ? RAISED : LOWERED)) {
        text->length = from;
        buffer_printf(text, utf8_length(moved) > 1 ? "%c(%s)" : "%c%s",
                      height == TEXT_RAISED ? '^' : '_', moved);
    }
    buffer_add(text, after);
    free(moved);
    free(after);
}

static uint32_t plain_form(uint32_t letter, const char *pairs) {
    while (*pairs) {
        uint32_t plain = utf8_next(&pairs);
        if (utf8_next(&pairs) == letter && plain != letter) {
            return plain;
        }
    }
    return 0;
}

// Adds the plain forms of the small characters that begin the text, and returns what follows them.
static const char *take_small(buffer *out, const char *text, const char *pairs) {
    for (const char *next = text;; text = next) {
        uint32_t plain = plain_form(utf8_next(&next), pairs);
        if (!plain) {
            return text;
        }
        char bytes[UTF8_MAX_BYTES];
        buffer_add_bytes(out, bytes, utf8_encode(plain, bytes));
    }
}

void raised_text_add_spelled_out(buffer *out, const char *text) {
    while (*text) {
        buffer plain = {0};
        const char *after = take_small(&plain, text, LOWERED);
        bool is_lowered = after > text;
        after = is_lowered ? after : take_small(&plain, text, RAISED);
        if (is_lowered) {
            buffer_printf(out, strchr(BLANKS ".,?!", *after) ? " %s" : " %s ", plain.bytes);
        } else if (strpbrk(buffer_text(&plain), "bknxy")) {
            buffer_printf(out, "^%s", plain.bytes);
        } else {
            after += after == text;
            buffer_add_bytes(out, text, (size_t)(after - text));
        }
        buffer_free(&plain);
        text = after;
    }
}
