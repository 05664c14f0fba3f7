#include "value.h"

#include "alloc.h"
#include "utf8.h"
#include "wording.h"

#include <string.h>

const char *const value_no_yes[] = {"no", "yes", NULL};

typedef enum reading { NOT_WHOLE, WHOLE, TOO_LARGE } reading;

char *ini_line_trim(char *text) {
    text += strspn(text, INI_BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(INI_BLANKS, text[length - 1])) {
        length--;
    }
    text[length] = '\0';
    return text;
}

char *ini_line_next_item(char **list) {
    char *item = *list;
    *list = strchr(item, ',');
    if (*list) {
        *(*list)++ = '\0';
    }
    return ini_line_trim(item);
}

const char *value_after_digits(const char *text) {
    for (const char *ahead = text; utf8_digit(utf8_next(&ahead)) >= 0;) {
        text = ahead;
    }
    return text;
}

const char *value_first_digit(const char *text) {
    for (const char *ahead = text; *text; text = ahead) {
        if (utf8_digit(utf8_next(&ahead)) >= 0) {
            return text;
        }
    }
    return NULL;
}

static reading read_whole(const char *text, bool *negative, uint64_t *size) {
    *negative = *text == '-';
    text += *text == '-' || *text == '+';
    // Spreadsheets add ".0" or ".00"; but "1.000" is a thousand to half the world.
    const char *rest = value_after_digits(text);
    if (rest == text || (*rest && strcmp(rest, ".0") != 0 && strcmp(rest, ".00") != 0)) {
        return NOT_WHOLE;
    }
    *size = 0;
    while (text < rest) {
        uint64_t digit = (uint64_t)utf8_digit(utf8_next(&text));
        if (*size > (UINT64_MAX - digit) / 10) {
            return TOO_LARGE;
        }
        *size = *size * 10 + digit;
    }
    return WHOLE;
}

bool value_int(const char *name, const char *text, int least, int most, int *value, problem *why) {
    bool negative;
    uint64_t size;
    reading read = read_whole(text, &negative, &size);
    if (read == WHOLE && size <= INT32_MAX) {
        int number = negative ? -(int)size : (int)size;
        if (number >= least && number <= most) {
            *value = number;
            return true;
        }
    }
    if (read == NOT_WHOLE) {
        return problem_set(
            why, NULL, 0,
            tr("%s must be a whole number, not \"%s\"; use plain digits, from %d to %d"), name,
            value_excerpt(text).text, least, most);
    }
    return problem_set(why, NULL, 0, tr("%s must be from %s to %s, not %s"), name,
                       wording_grouped(least).text, wording_grouped(most).text,
                       value_excerpt(text).text);
}

bool value_u64(const char *name, const char *text, uint64_t *value, problem *why) {
    bool negative;
    uint64_t size;
    if (read_whole(text, &negative, &size) != WHOLE || negative) {
        return problem_set(
            why, NULL, 0,
            tr("%s must be a whole number from 0 to 18446744073709551615, not \"%s\""), name,
            value_excerpt(text).text);
    }
    *value = size;
    return true;
}

bool value_int_list(const char *name, const char *text, int least, int most, int **values,
                    size_t *count, problem *why) {
    char *copy = alloc_text(text);
    *values = alloc_zeroed(strlen(text) / 2 + 1, sizeof(int));
    bool good = true;
    *count = 0;
    for (char *list = *copy ? copy : NULL; list && good; *count += good) {
        good = value_int(name, ini_line_next_item(&list), least, most, *values + *count, why);
    }
    free(copy);
    return good;
}

bool value_choice(const char *name, const char *text, const char *const *choices, int *value,
                  problem *why) {
    static const char *const other_no_yes[] = {"false", "true", "off", "on", NULL};
    int found = value_find(text, choices);
    if (found < 0 && choices == value_no_yes) {
        found = value_find(text, other_no_yes) % 2;
    }
    if (found >= 0) {
        *value = found;
        return true;
    }
    const char *nearest = value_nearest(text, choices);
    if (nearest) {
        return problem_set(why, NULL, 0, tr("%s must be %s, not \"%s\"; did you mean %s?"), name,
                           value_list(choices).text, value_excerpt(text).text, nearest);
    }
    return problem_set(why, NULL, 0, tr("%s must be %s, not \"%s\""), name,
                       value_list(choices).text, value_excerpt(text).text);
}

// Steps over a letter, and gives the form in which names are compared.
static uint32_t next_folded(const char **text) {
    const char *start = *text;
    uint32_t letter = utf8_next(text);
    if (letter == UTF8_INVALID) {
        return UTF8_INVALID - (unsigned char)*start; // a file's name may hold any bytes
    }
    return letter == '-' || letter == '_' ? ' ' : utf8_lower(letter);
}

bool value_same_name(const char *first, const char *second) {
    while (*first && *second) {
        if (next_folded(&first) != next_folded(&second)) {
            return false;
        }
    }
    return *first == *second;
}

int value_find(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (value_same_name(text, names[i])) {
            return i;
        }
    }
    return -1;
}

// Whether that many letters added, dropped, changed or swapped turn one text into the other.
static bool within_slips(const char *typed, const char *meant, int slips) {
    const char *typed_on = typed;
    const char *meant_on = meant;
    uint32_t typed_letter;
    uint32_t meant_letter;
    do {
        typed = typed_on;
        meant = meant_on;
        typed_letter = next_folded(&typed_on);
        meant_letter = next_folded(&meant_on);
    } while (typed_letter && typed_letter == meant_letter);
    if (!*typed && !*meant) {
        return true;
    }
    if (slips-- == 0) {
        return false;
    }
    if ((*typed && within_slips(typed_on, meant, slips)) ||
        (*meant && within_slips(typed, meant_on, slips))) {
        return true;
    }
    if (!*typed || !*meant) {
        return false;
    }
    return within_slips(typed_on, meant_on, slips) ||
           (next_folded(&typed_on) == meant_letter && next_folded(&meant_on) == typed_letter &&
            within_slips(typed_on, meant_on, slips));
}

const char *value_nearest(const char *text, const char *const *names) {
    enum { MOST_SLIPS = 3, LETTERS_PER_SLIP = 4 };
    for (int slips = 0; slips <= MOST_SLIPS; slips++) {
        for (const char *const *name = names; *name; name++) {
            bool plausible = strlen(*name) + 1 >= (size_t)slips * LETTERS_PER_SLIP;
            if (plausible && within_slips(text, *name, slips)) {
                return *name;
            }
        }
    }
    return NULL;
}

phrase value_list(const char *const *names) {
    phrase list = phrase_of("%s", names[0] ? names[0] : "");
    for (int i = 1; names[0] && names[i]; i++) {
        list = names[i + 1] ? phrase_of(tr("%s, %s"), list.text, names[i])
                            : phrase_of(tr("%s or %s"), list.text, names[i]);
    }
    return list;
}

phrase value_excerpt(const char *text) {
    char start[64];
    utf8_copy(start, sizeof start, text);
    return phrase_of("%s%s", start, text[strlen(start)] ? "..." : "");
}
