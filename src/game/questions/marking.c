#include "marking.h"

#include "alloc.h"
#include "buffer.h"
#include "utf8.h"
#include "wording.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <utf8proc.h>

#define DIGITS "0123456789"

enum { MOST_DIGITS = 15 };

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// What different keyboards and word processors give for the same thing. 0 for what is invisible.
static uint32_t plain_letter(uint32_t letter) {
    static const uint32_t ALIKE[][2] = {{U'−', '-'},  {U'–', '-'},  {U'‐', '-'}, {U'‑', '-'},
                                        {U'’', '\''}, {U'‘', '\''}, {U'“', '"'}, {U'”', '"'},
                                        {U'⁄', '/'},  {U'٫', '.'},  {U'٬', ' '}, {U'،', ','},
                                        {U'。', '.'}, {U'ς', U'σ'}, {U'İ', 'i'}};
    for (size_t i = 0; i < COUNT_OF(ALIKE); i++) {
        letter = letter == ALIKE[i][0] ? ALIKE[i][1] : letter;
    }
    utf8proc_category_t kind = utf8proc_category((int32_t)letter);
    return utf8_digit(letter) >= 0        ? '0' + (uint32_t)utf8_digit(letter)
           : kind == UTF8PROC_CATEGORY_CF ? 0
           : kind == UTF8PROC_CATEGORY_ZS || utf8_is_control(letter) ? ' '
                                                                     : utf8_lower(letter);
}

static void add_letter(buffer *out, uint32_t letter) {
    char bytes[UTF8_MAX_BYTES];
    letter = plain_letter(letter);
    if (letter && (letter != ' ' || (out->length && out->bytes[out->length - 1] != ' '))) {
        buffer_add_bytes(out, bytes, utf8_encode(letter, bytes));
    }
}

// Lower case, single spaces and ASCII digits. Unicode's own folding would make 52 of 5².
static buffer plain_text(const char *text) {
    buffer out = {0};
    buffer_add(&out, "");
    char *composed = (char *)utf8proc_NFC((const uint8_t *)text);
    for (const char *at = composed ? composed : ""; *at;) {
        int32_t parts[8] = {(int32_t)utf8_next(&at)};
        utf8proc_ssize_t count = 1;
        int type = utf8proc_get_property(parts[0])->decomp_type;
        if (type == UTF8PROC_DECOMP_TYPE_FRACTION && out.length &&
            is_digit(out.bytes[out.length - 1])) {
            add_letter(&out, ' ');
        }
        if (type == UTF8PROC_DECOMP_TYPE_FRACTION || type == UTF8PROC_DECOMP_TYPE_WIDE) {
            count = utf8proc_decompose_char(parts[0], parts, COUNT_OF(parts),
                                            UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &(int){0});
        }
        for (utf8proc_ssize_t i = 0; i < count; i++) {
            add_letter(&out, (uint32_t)parts[i]);
        }
    }
    free(composed);
    while (out.length > 1 && strchr(" .", out.bytes[out.length - 1])) {
        out.bytes[--out.length] = '\0';
    }
    return out;
}

typedef struct fraction {
    int64_t top, bottom;
} fraction;

static int64_t common_factor(int64_t first, int64_t second) {
    return second ? common_factor(second, first % second) : first;
}

static const char *take_digits(const char *at, int64_t *value) {
    for (; is_digit(*at); at++) {
        *value = *value * 10 + (*at - '0');
    }
    return at;
}

// 1,250 is a thousand and more in English, and one and a quarter in German.
static bool parts_thousands(const char *number, const char *mark) {
    if (!*mark || !strchr(" ,.'", *mark) || strspn(mark + 1, DIGITS) != 3 || *number == '0' ||
        strspn(number, DIGITS) > 3) {
        return false;
    }
    const char *first = number + strspn(number, DIGITS);
    bool has_more = mark[4] && strchr(",.", mark[4]) && is_digit(mark[5]);
    return mark > first ? *mark == *first
                        : mark[4] != '/' &&
                              (has_more || !strchr(wording_decimal(phrase_of(".")).text, *mark));
}

// "1/2" or "1 / 2" in its lowest terms, or NULL.
static const char *take_fraction(const char *at, fraction *value) {
    *value = (fraction){0, 0};
    const char *slash = take_digits(at, &value->top);
    slash += *slash == ' ';
    if (!is_digit(*at) || *slash != '/') {
        return NULL;
    }
    at = take_digits(slash + 1 + (slash[1] == ' '), &value->bottom);
    return value->bottom && common_factor(value->top, value->bottom) == 1 ? at : NULL;
}

// Returns what follows the number, or NULL when none begins here or it is too long to work with.
static const char *take_number(const char *number, fraction *value) {
    size_t digits = 0;
    for (size_t i = strspn(number, DIGITS " ,.'/"); i-- > 0;) {
        digits += is_digit(number[i]);
    }
    bool begins = is_digit(*number) || (strchr(".,", *number) && is_digit(number[1]));
    if (!begins || digits > MOST_DIGITS) {
        return NULL;
    }
    const char *at = take_fraction(number, value);
    if (at) {
        return at;
    }
    *value = (fraction){0, 1};
    at = take_digits(number, &value->top);
    while (at > number && parts_thousands(number, at)) {
        at = take_digits(at + 1, &value->top);
    }
    fraction part;
    const char *after = *at == ' ' ? take_fraction(at + 1, &part) : NULL;
    if (after) {
        *value = (fraction){value->top * part.bottom + part.top, part.bottom};
        return after;
    }
    if ((*at == '.' || *at == ',') && is_digit(at[1])) {
        for (size_t i = strspn(at + 1, DIGITS); i > 0; i--) {
            value->bottom *= 10;
        }
        at = take_digits(at + 1, &value->top);
    }
    int64_t factor = common_factor(value->top, value->bottom);
    *value = (fraction){value->top / factor, value->bottom / factor};
    return at;
}

// Without the spaces, but for those that keep digits apart. With `by_value`, each number is
// written in one way; without, only its mark is.
static buffer squeezed(const char *plain, bool by_value) {
    buffer out = {0};
    for (const char *at = plain; *at;) {
        fraction value;
        bool may_begin =
            at == plain || (is_digit(*at) ? !is_digit(at[-1]) : at[-1] == ' ' || at[-1] == '-');
        const char *after = by_value && may_begin ? take_number(at, &value) : NULL;
        if (after) {
            buffer_printf(&out, "\1%" PRId64 "/%" PRId64 "\1", value.top, value.bottom);
        } else if (*at != ' ' || (is_digit(at[-1]) && is_digit(at[1]))) {
            buffer_add_bytes(&out, *at == ',' ? "." : at, 1);
        }
        at = after ? after : at + 1;
    }
    return out;
}

static bool same_when_squeezed(const char *first, const char *second, bool by_value) {
    buffer one = squeezed(first, by_value);
    buffer other = squeezed(second, by_value);
    bool same = strcmp(buffer_text(&one), buffer_text(&other)) == 0;
    buffer_free(&one);
    buffer_free(&other);
    return same;
}

static const char *take_signed(const char *at, double *number) {
    bool is_negative = *at == '-';
    fraction value;
    at = at[is_negative] ? take_number(at + is_negative, &value) : NULL;
    *number = at ? (is_negative ? -1 : 1) * (double)value.top / (double)value.bottom : 0;
    return at;
}

static bool is_near_enough(const char *typed, const char *answer) {
    static const char MARK[] = " ± ";
    double given, middle, slack;
    typed = take_signed(typed, &given);
    answer = take_signed(answer, &middle);
    answer = answer && strncmp(answer, MARK, strlen(MARK)) == 0
                 ? take_signed(answer + strlen(MARK), &slack)
                 : NULL;
    return typed && !*typed && answer && !*answer && fabs(given - middle) <= slack * (1 + 1e-9);
}

static bool matches(const char *typed, const char *answer, bool is_spelling) {
    buffer given = plain_text(typed);
    buffer wanted = plain_text(answer);
    bool same = strcmp(given.bytes, wanted.bytes) == 0 ||
                (!is_spelling && (same_when_squeezed(given.bytes, wanted.bytes, false) ||
                                  same_when_squeezed(given.bytes, wanted.bytes, true) ||
                                  is_near_enough(given.bytes, wanted.bytes)));
    same = same && given.length;
    buffer_free(&given);
    buffer_free(&wanted);
    return same;
}

bool marking_is_right(const question *asked, const char *typed) {
    bool is_spelling = asked->manner == ANSWER_SPELLED;
    bool right = is_spelling && matches(typed, question_spelling_word(asked), true);
    for (int i = 0; i < asked->answer_count && !right; i++) {
        right = matches(typed, asked->answers[i], is_spelling);
    }
    return right;
}
