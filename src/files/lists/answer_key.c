#include "answer_key.h"

#include "ini_line.h"
#include "value.h"

#include <string.h>

#define BETWEEN_PLACES " ,;/&+.)(\t\n"

// The choices are the bits of these results, and 0 is none.

static uint64_t choices_by_place(const answer_key *key) {
    static const char *const lead_ins[] = {"option", "answer", "choice", "and"};
    uint64_t chosen = 0;
    for (const char *at = key->cell; *(at += strspn(at, BETWEEN_PLACES));) {
        const char *start = at;
        for (size_t i = 0; i < sizeof lead_ins / sizeof *lead_ins; i++) {
            at += reading_begins_with(at, lead_ins[i]) ? strlen(lead_ins[i]) : 0;
        }
        if (at > start) {
            continue;
        }
        int place = *at <= '9' ? *at - '1' : (*at | ' ') - 'a';
        if (place < 0 || place >= key->count || place > 8 || !strchr(BETWEEN_PLACES, *++at) ||
            !*key->choices[place]) {
            return 0;
        }
        chosen |= UINT64_C(1) << place;
    }
    return chosen;
}

static bool is_same_text(const char *first, const char *second, bool exactly) {
    phrase one = phrase_of("%s", first);
    phrase other = phrase_of("%s", second);
    first = ini_line_trim(one.text);
    second = ini_line_trim(other.text);
    return *first && (exactly ? strcmp(first, second) == 0 : value_same_name(first, second));
}

static uint64_t choices_by_text(const answer_key *key, bool exactly) {
    uint64_t chosen = 0;
    for (int i = 0; i < key->count; i++) {
        chosen |= (uint64_t)is_same_text(key->choices[i], key->cell, exactly) << i;
    }
    return chosen;
}

static uint64_t choices_meant(const answer_key *key, key_usage *usage) {
    uint64_t by_place = choices_by_place(key);
    uint64_t by_text = choices_by_text(key, true);
    by_text = by_text || by_place ? by_text : choices_by_text(key, false);
    int *first = !by_text ? &usage->by_place : !by_place ? &usage->by_text : &usage->either;
    if (by_place != by_text && !*first) {
        *first = key->line;
    }
    return by_place ? by_place : by_text;
}

bool answer_key_apply(list_reading *reading, const answer_key *key, key_usage *usage,
                      question_draft *draft) {
    const uint64_t right = key->cell ? choices_meant(key, usage) : UINT64_C(1);
    int before = draft->count;
    for (int i = 0; i < key->count; i++) {
        draft_add_choice(draft, key->choices[i], right & UINT64_C(1) << i);
    }
    if (right || !key->cell || !*key->cell) {
        return true;
    }
    if (draft->count == before) {
        draft_add_choice(draft, key->cell, true); // a row without choices, among rows with
        return true;
    }
    return reading_refuse(reading, key->line,
                          tr("the right answer, \"%s\", is none of the choices; give its number or "
                             "its letter"),
                          value_excerpt(key->cell).text);
}

bool answer_key_check(list_reading *reading, const key_usage *usage) {
    if (usage->either && usage->by_text) {
        return reading_refuse(
            reading, usage->either, "%s",
            tr("the right answer could be read two ways, as a choice's number or "
               "as the choice itself; give the right answers as letters, A to F"));
    }
    if (usage->either && !usage->by_place) {
        reading_note(reading, usage->either, "%s",
                     tr("the right answer could also be read as the choice itself, but was taken "
                        "for a choice's number; to be sure, give letters, A to F"));
    }
    return true;
}
