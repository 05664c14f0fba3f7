#include "answer_key.h"

#include "list_marks.h"
#include "table_header.h"
#include "utf8.h"
#include "value.h"

#include <string.h>

#define BETWEEN_PLACES " |,|;|/|&|+|.|)|(|]|[|\t|\n|，|、|،|）|（|。|ـ|\u200F|and |und |et |y |и |"

static int place_of(const answer_key *key, uint32_t label, key_kind kind) {
    if (kind != KEYED_BY_LETTER) {
        return label_is_digit(label) ? (int)label - (kind == KEYED_FROM_ZERO ? '0' : '1') : -1;
    }
    // В is the third letter in Russian, but beside A, B and C it was meant for the second.
    bool has_letters = key->labels[0] && !label_is_digit(key->labels[0]);
    for (int i = 0; i < key->count && has_letters; i++) {
        if (key->labels[i] == label) {
            return i;
        }
    }
    return has_letters || label_is_digit(label) ? -1 : label_place(label);
}

static uint64_t by_place(const answer_key *key, key_kind kind) {
    const char *at = key->cell;
    size_t word = strcspn(at, " _0123456789");
    column_role lead_in = at[word] && word > 2 ? heading_role(at, word) : COLUMN_UNUSED;
    at += lead_in == COLUMN_CHOICE || lead_in == COLUMN_ANSWER ? word + (at[word] == '_') : 0;
    uint64_t chosen = 0;
    for (bool is_parted = true; *at;) {
        size_t gap = mark_at(at, BETWEEN_PLACES);
        if (gap) {
            at += gap;
            is_parted = true;
            continue;
        }
        bool is_capital = *at >= 'A' && *at <= 'Z';
        int place = place_of(key, label_next(&at), kind);
        // "AC" is two choices, and "bad" is a word.
        if (place < 0 || place >= key->count || !*key->choices[place] || chosen >> place & 1 ||
            (!is_parted && (!is_capital || chosen >> place))) {
            return 0;
        }
        chosen |= UINT64_C(1) << place;
        is_parted = false;
    }
    return chosen;
}

static size_t trimmed_length(const char *text) {
    size_t length = strlen(text);
    while (length && strchr(" \t\n", text[length - 1])) {
        length--;
    }
    return length;
}

static bool is_same_text(const char *one, const char *other, bool exactly) {
    one = text_after_blanks(one);
    other = text_after_blanks(other);
    const char *end = one + trimmed_length(one);
    const char *other_end = other + trimmed_length(other);
    if (!exactly) {
        end -= end > one && end[-1] == '.';
        other_end -= other_end > other && other_end[-1] == '.';
    }
    bool is_same = one < end;
    while (is_same && one < end && other < other_end) {
        uint32_t letter = utf8_next(&one), other_letter = utf8_next(&other);
        is_same =
            letter == other_letter || (!exactly && utf8_lower(letter) == utf8_lower(other_letter));
    }
    return is_same && one >= end && other >= other_end;
}

static uint64_t by_text(const answer_key *key, bool exactly) {
    uint64_t chosen = 0;
    for (int i = 0; i < key->count; i++) {
        chosen |= (uint64_t)is_same_text(key->choices[i], key->cell, exactly) << i;
    }
    return chosen;
}

uint64_t answer_key_read(const answer_key *key, key_kind kind) {
    if (kind != KEYED_BY_TEXT) {
        return by_place(key, kind);
    }
    uint64_t exact = by_text(key, true);
    return exact ? exact : by_text(key, false);
}
