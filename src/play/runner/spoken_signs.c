#include "spoken_signs.h"

#include "alloc.h"
#include "raised_text.h"
#include "utf8.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

typedef struct reading {
    const char *signs; // with a space after each
    const char *words;
} reading;

static const char MINUS[] = "- – ", TIMES[] = "x X х * · ", ASKS[] = "? ؟ ？ ";

// These mean the same wherever they stand.
static const reading PLAIN[] = {
    {"+ ＋ ", TR_LATER("plus")},
    {"− － ", TR_LATER("minus")},
    {"× ✕ ⋅ ∙ ∗ ", TR_LATER("multiplied by")},
    {"÷ ∕ ∶ ", TR_LATER("divided by")},
    {"= ＝ ", TR_LATER("equals")},
    {"≠ != ", TR_LATER("does not equal")},
    {"≈ ", TR_LATER("is about")},
    {"< ＜ ", TR_LATER("is less than")},
    {"> ＞ ", TR_LATER("is greater than")},
    {"≤ <= ", TR_LATER("is less than or equal to")},
    {"≥ >= ", TR_LATER("is greater than or equal to")},
    {"± ", TR_LATER("plus or minus")},
    {"√ ", TR_LATER("the square root of")},
};

// Any other is said as "7 over 12", which needs no ordinal number.
static const reading FRACTIONS[] = {
    {"½ 1/2 ", TR_LATER("one half")},      {"⅓ 1/3 ", TR_LATER("one third")},
    {"⅔ 2/3 ", TR_LATER("two thirds")},    {"¼ 1/4 ", TR_LATER("one quarter")},
    {"2/4 ", TR_LATER("two quarters")},    {"¾ 3/4 ", TR_LATER("three quarters")},
    {"⅕ 1/5 ", TR_LATER("one fifth")},     {"⅖ 2/5 ", TR_LATER("two fifths")},
    {"⅗ 3/5 ", TR_LATER("three fifths")},  {"⅘ 4/5 ", TR_LATER("four fifths")},
    {"⅙ 1/6 ", TR_LATER("one sixth")},     {"⅚ 5/6 ", TR_LATER("five sixths")},
    {"⅐ 1/7 ", TR_LATER("one seventh")},   {"⅛ 1/8 ", TR_LATER("one eighth")},
    {"⅜ 3/8 ", TR_LATER("three eighths")}, {"⅝ 5/8 ", TR_LATER("five eighths")},
    {"⅞ 7/8 ", TR_LATER("seven eighths")}, {"⅑ 1/9 ", TR_LATER("one ninth")},
    {"⅒ 1/10 ", TR_LATER("one tenth")},
};

typedef enum token_kind { EDGE, NUMBER, RAISED, LETTER, WORD, SIGN } token_kind;

typedef struct token {
    token_kind kind;
    const char *start, *end;
    bool spaced;  // from the one before
    double value; // of a number's digits, without its point
    bool opens_or_closes_a_sum;
} token;

// Edges lie on both sides of a line's tokens, so that any token may look this far either way.
enum { REACH = 4 };

static int length_of(const token *of) {
    return (int)(of->end - of->start);
}

static phrase text_of(const token *of) {
    return phrase_of("%.*s", length_of(of), of->start);
}

static bool is_among(const char *text, size_t length, const char *signs) {
    for (; *signs; signs += strcspn(signs, " ") + 1) {
        if (strcspn(signs, " ") == length && memcmp(signs, text, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is(const token *it, const char *signs) {
    return it->kind != EDGE && is_among(it->start, (size_t)length_of(it), signs);
}

static const char *look_up(const reading *table, size_t count, const char *text) {
    for (size_t i = 0; i < count; i++) {
        if (is_among(text, strlen(text), table[i].signs)) {
            return tr(table[i].words);
        }
    }
    return NULL;
}

static const char *plain_words(const char *sign) {
    return look_up(PLAIN, COUNT_OF(PLAIN), sign);
}

static const char *fraction_words(const char *fraction) {
    return look_up(FRACTIONS, COUNT_OF(FRACTIONS), fraction);
}

static int raised_digit(uint32_t letter) {
    const char *digits = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    for (int digit = 0; *digits; digit++) {
        if (utf8_next(&digits) == letter) {
            return digit;
        }
    }
    return -1;
}

static uint32_t peek(const char *text) {
    return utf8_next(&text);
}

static token_kind kind_of(uint32_t letter) {
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(letter == UTF8_INVALID ? '?' : letter, bytes);
    bool writes = utf8_direction(bytes) != READS_EITHER_WAY &&
                  !is_among(bytes, strlen(bytes), "؟ \u200E \u200F ");
    return utf8_digit(letter) >= 0     ? NUMBER
           : raised_digit(letter) >= 0 ? RAISED
           : writes                    ? WORD
                                       : SIGN;
}

// The marks that steer the direction of text count as nothing.
static bool skip_space(const char **at) {
    bool spaced = false;
    for (;; utf8_next(at)) {
        uint32_t letter = peek(*at);
        if (letter == ' ' || letter == '\t' || letter == 0x2009 || utf8_is_no_break_space(letter)) {
            spaced = true;
        } else if (letter != 0x200E && letter != 0x200F && (letter < 0x2066 || letter > 0x2069)) {
            return spaced;
        }
    }
}

static token read_token(const char **at, bool spaced) {
    uint32_t first = peek(*at);
    token made = {kind_of(first), *at, .spaced = spaced};
    size_t letters = 0;
    bool more = true;
    for (; more; letters++) {
        uint32_t letter = utf8_next(at);
        int digit = made.kind == RAISED ? raised_digit(letter) : utf8_digit(letter);
        made.value = digit < 0 ? made.value : 10 * made.value + digit;
        bool point = (**at == '.' || **at == ',') && utf8_digit(peek(*at + 1)) >= 0;
        more = made.kind != SIGN ? kind_of(peek(*at)) == made.kind || (made.kind == NUMBER && point)
               : letter == '_'   ? **at == '_'
                                 : letters == 0 && is_among(made.start, 2, "<= >= != -> => ");
    }
    made.end = *at;
    // In the scripts after Cyrillic, one letter is often a whole word.
    made.kind = made.kind == WORD && letters == 1 && first < 0x500 ? LETTER : made.kind;
    return made;
}

static bool is_fraction_sign(const token *it) {
    return it->kind == SIGN && fraction_words(text_of(it).text);
}

static bool is_blank(const token *it) {
    return is(it, ASKS) || is(it, "□ ☐ ") || (it->kind == SIGN && *it->start == '_');
}

// What is known of a whole line.
typedef struct line {
    bool bare; // it has no words
    bool sum;  // it has a sign that can only be arithmetic
} line;

static bool is_value(const token *it, line in) {
    return it->kind == NUMBER || is_fraction_sign(it) ||
           (it->kind == LETTER && (in.sum || in.bare)) || (in.sum && is_blank(it));
}

static bool ends_value(const token *it, line in) {
    return is_value(it, in) || it->kind == RAISED || is(it, ") % ");
}

static bool begins_value(const token *it, line in) {
    const token *inner = is(it, "( √ - – − ") && !it[1].spaced ? it + 1 : it;
    return is_value(inner, in) || (inner != it && is(inner, "( - − "));
}

static bool joins_numbers(const token *sign, const char *signs) {
    return is(sign, signs) && sign[-1].kind == NUMBER && sign[1].kind == NUMBER && !sign->spaced &&
           !sign[1].spaced;
}

static bool is_year(const token *it) {
    return it->kind == NUMBER && length_of(it) == 4 && it->value >= 1000 && it->value < 2100;
}

static bool has_leading_zero(const token *it) {
    return it->start[0] == '0' && isdigit((unsigned char)it->start[1]);
}

// Or a telephone number: 2024-05-01, 1/5/24, 05/2024, 1939-45.
static bool is_in_date(const token *sign, line in) {
    phrase same = phrase_of("%s ", text_of(sign).text);
    if (!joins_numbers(sign, same.text)) {
        return false;
    }
    const token *first = sign - (joins_numbers(sign - 2, same.text) ? 3 : 1);
    const token *last = sign + (joins_numbers(sign + 2, same.text) ? 3 : 1);
    bool dated = last - first > 2 && (is(sign, "/ ") || !in.bare);
    for (const token *part = first; part <= last; part += 2) {
        dated |= has_leading_zero(part) || (is_year(part) && (last - first > 2 || !in.bare));
    }
    return dated && !in.sum;
}

// A range goes upwards, and a sum for children does not go below nothing.
static bool is_taking_away(const token *dash, line in) {
    bool years = is_year(dash - 1) && is_year(dash + 1) && dash[-1].value < dash[1].value;
    bool numbers = dash[-1].kind == NUMBER && dash[1].kind == NUMBER;
    bool letters = dash[-1].kind == LETTER || dash[1].kind == LETTER;
    return in.sum || (!years && (dash->spaced || (in.bare && !letters && is(dash, "- ")) ||
                                 (numbers && dash[-1].value >= dash[1].value)));
}

// For the signs that have other uses too.
static const char *words_between_values(const token *it, line in) {
    if (!ends_value(it - 1, in) || !begins_value(it + 1, in) || is_in_date(it, in)) {
        return NULL;
    }
    bool even = it->spaced == it[1].spaced;
    bool unknown = it->kind == LETTER && !it->spaced && is(it + 1, "- – − "); // 2x-3
    bool clock = length_of(it + 1) == 2 && it[1].value < 60 && it[-1].value <= 24;
    bool divides = is(it, ": ") ? even && (it->spaced || ((in.sum || in.bare) && !clock))
                                : is(it, "/ ") && (in.sum || it[-1].kind != LETTER);
    return is(it, MINUS) && (even || in.sum) && is_taking_away(it, in) ? plain_words("−")
           : is(it, TIMES) && even && !unknown                         ? plain_words("×")
           : divides                                                   ? plain_words("÷")
                                                                       : NULL;
}

static bool is_markup(const token *it) {
    return (is(it, "< ") && !it[1].spaced && (it[1].kind == WORD || is(it + 1, "/ "))) ||
           (is(it, "> ") && !it->spaced && (it[-1].kind == WORD || is(it - 1, "/ \" ' "))) ||
           (is(it, "< ") && it[1].kind == LETTER && is(it + 2, "> ")) ||
           (is(it, "> ") && it[-1].kind == LETTER && is(it - 2, "< / "));
}

static bool is_plain(const token *it) {
    return it->kind == SIGN && plain_words(text_of(it).text) && !is_markup(it);
}

// Some languages have another word for this than for taking away.
static const char *below_zero(void) {
    return tr_in("before a number below zero", "minus");
}

static bool is_negative(const token *it, line in) {
    bool leads =
        it->spaced || it[-1].kind == EDGE || (it[-1].kind == SIGN && !ends_value(it - 1, in));
    return leads && !it[1].spaced && is_value(it + 1, in);
}

static const char *sign_words(const token *it, line in) {
    if (is(it, "− ") && !ends_value(it - 1, in) && is_negative(it, in)) {
        return below_zero();
    }
    const char *between = words_between_values(it, in);
    if (between || is_plain(it)) {
        return between ? between : plain_words(text_of(it).text);
    }
    // Typed, or offered as a choice.
    if (it[1].kind == EDGE && (it[-1].kind == EDGE || (is(it - 1, ": ： ") && in.bare))) {
        return plain_words(is(it, MINUS) ? "−" : is(it, "* ") ? "×" : is(it, "/ ") ? "÷" : "");
    }
    if (is(it, MINUS) && is_negative(it, in)) {
        return below_zero();
    }
    if (is_blank(it) && in.sum && (is_plain(it - 1) || is_plain(it + 1) || !is(it, ASKS))) {
        return tr_in("said for the gap in a sum", "what");
    }
    return !it->opens_or_closes_a_sum ? NULL
           : is(it, "( ")             ? tr("open bracket")
                                      : tr("close bracket");
}

// Each of these returns how many tokens its words stand for, or 0.
static int say_fraction(const token *it, line in, phrase *words) {
    if (is_fraction_sign(it)) {
        *words = phrase_of("%s", fraction_words(text_of(it).text));
        return 1;
    }
    if (!joins_numbers(it + 1, "/ ⁄ ") || is_in_date(it + 1, in)) {
        return 0;
    }
    const char *named = fraction_words(phrase_of("%.0f/%.0f", it->value, it[2].value).text);
    bool whole = !strpbrk(text_of(it).text, ".,") && !strpbrk(text_of(it + 2).text, ".,");
    *words = named && whole ? phrase_of("%s", named)
                            : phrase_of(tr_in("a fraction, said aloud", "%s over %s"),
                                        text_of(it).text, text_of(it + 2).text);
    return 3;
}

static int say_number(const token *it, line in, phrase *words) {
    int used = say_fraction(it, in, words);
    if (!used && it->kind == NUMBER) {
        phrase part;
        int more = it[1].kind == NUMBER && it[1].value >= it[3].value
                       ? 0
                       : say_fraction(it + 1, in, &part);
        *words = more ? phrase_of(tr_in("a whole number and a fraction, said aloud", "%s and %s"),
                                  text_of(it).text, part.text)
                      : text_of(it);
        used = 1 + more;
    }
    long long count = (long long)fmin(it->value, 1e9);
    if (used && is(it + used, "% ％ ٪ ")) {
        *words = phrase_of(tr_plural("%s per cent", "%s per cent", count), words->text);
        return used + 1;
    }
    if (used && is(it + used, "° ")) {
        *words = phrase_of(tr_plural("%s degree", "%s degrees", count), words->text);
        return used + 1;
    }
    return used == 1 && it->kind == NUMBER ? 0 : used;
}

static int say_power(const token *it, phrase *words) {
    bool caret = is(it, "^ ");
    bool negative = caret ? is(it + 1, "- − ") : is(it, "⁻ ");
    const token *power = it + caret + negative;
    if (caret ? power->kind != NUMBER && power->kind != LETTER : power->kind != RAISED) {
        return 0;
    }
    phrase number = caret ? text_of(power) : phrase_of("%.0f", power->value);
    number = negative ? phrase_of("%s %s", below_zero(), number.text) : number;
    *words = strcmp(number.text, "2") == 0   ? phrase_of("%s", tr("squared"))
             : strcmp(number.text, "3") == 0 ? phrase_of("%s", tr("cubed"))
                                             : phrase_of(tr("to the power of %s"), number.text);
    return (int)(power - it) + 1;
}

// Brackets are said only where they change a sum: (2 + 3) × 4.
static void mark_brackets(token *first, line in) {
    for (token *open = first; open->kind != EDGE; open++) {
        token *close = open + 1;
        bool sums = false;
        for (int depth = is(open, "( "); depth > 0 && close->kind != EDGE && close->kind != WORD;) {
            sums |= is_plain(close) || words_between_values(close, in);
            depth += is(close, "( ") - is(close, ") ");
            close += depth > 0;
        }
        if (sums && is(close, ") ")) {
            open->opens_or_closes_a_sum = close->opens_or_closes_a_sum = true;
        }
    }
}

static void write_tokens(token *first, const char *from, const char *end, buffer *out) {
    line in = {.bare = true};
    for (const token *it = first; it->kind != EDGE; it++) {
        in.bare &= it->kind != WORD;
        in.sum |= is_plain(it);
    }
    mark_brackets(first, in);
    for (const token *it = first; it->kind != EDGE;) {
        phrase words;
        int used = say_number(it, in, &words);
        used = used ? used : say_power(it, &words);
        const char *said = used ? words.text : sign_words(it, in);
        const token *next = it + (used ? used : 1);
        if (said) {
            buffer_add_bytes(out, from, (size_t)(it->start - from));
            bool joined = out->length > 0 && !strchr(" \n", out->bytes[out->length - 1]);
            bool followed = next->kind != EDGE && !next->spaced && !is(next, ". , ? ! ");
            buffer_printf(out, "%s%s%s", joined ? " " : "", said, followed ? " " : "");
            from = next[-1].end;
        }
        it = next;
    }
    buffer_add_bytes(out, from, (size_t)(end - from));
}

void spoken_signs_write(const char *text, buffer *out) {
    buffer level = {0};
    raised_text_add_spelled_out(&level, text);
    for (text = buffer_text(&level); *text;) {
        token *tokens = alloc_zeroed(strcspn(text, "\n") + REACH + REACH + 1, sizeof *tokens);
        token *next = tokens + REACH;
        const char *at = text;
        for (bool spaced = skip_space(&at); *at && *at != '\n'; spaced = skip_space(&at)) {
            *next++ = read_token(&at, spaced);
        }
        at += *at == '\n';
        write_tokens(tokens + REACH, text, at, out);
        free(tokens);
        text = at;
    }
    buffer_free(&level);
}
