#include "list_marks.h"

#include "alloc.h"
#include "table_header.h"
#include "utf8.h"
#include "value.h"

#include <string.h>

#define OPENERS "(|（|[|"
#define CLOSERS ".)|.-|)|）|]|.|．|、|"
#define LOOSE_CLOSERS ":|：|-|–|—|\t|"

size_t mark_at(const char *text, const char *marks) {
    if (!strchr(marks, *text)) { // as with most letters, of which a long list has millions
        return 0;
    }
    for (size_t length; *marks; marks += length + 1) {
        for (length = 1; marks[length] != '|'; length++) {
        }
        if (*text == *marks && strncmp(text, marks, length) == 0) {
            return length;
        }
    }
    return 0;
}

static size_t mark_before(const char *text, size_t end, const char *marks) {
    for (size_t length; *marks; marks += length + 1) {
        length = strcspn(marks, "|");
        if (length <= end && memcmp(text + end - length, marks, length) == 0) {
            return length;
        }
    }
    return 0;
}

size_t mark_at_end(const char *text, const char *marks) {
    return mark_before(text, strlen(text), marks);
}

const char *text_after_blanks(const char *text) {
    for (size_t length; (length = mark_at(text, " |\t|\u3000|\u200E|\u200F|"));) {
        text += length;
    }
    return text;
}

static bool ends_with(const char *text, const char *marks) {
    size_t end = strlen(text);
    for (size_t length; (length = mark_before(text, end, " |\t|\n|\"|'|”|“|’|»|」|\u200F|"));) {
        end -= length;
    }
    return mark_before(text, end, marks);
}

bool text_asks(const char *text) {
    return ends_with(text, "?|？|؟|");
}

bool text_ends_sentence(const char *text) {
    return ends_with(text, "?|？|؟|.|。|!|！|:|：|…|।|");
}

bool text_is_ticked(const char *text) {
    static const char TICKS[] = "*|✓|✔|✔️|✅|[x]|";
    return (mark_at(text, TICKS) > 0) != (mark_at_end(text, TICKS) > 0);
}

bool text_names_picture(const char *text) {
    return mark_at_end(text, ".png|.jpg|.jpeg|.svg|.PNG|.JPG|.JPEG|.SVG|");
}

int letter_script(uint32_t letter) {
    static const struct {
        uint32_t first, last;
        int script;
    } ranges[] = {{'A', 'Z', 1},        {'a', 'z', 1},       {0xC0, 0xD6, 1},
                  {0xD8, 0xF6, 1},      {0xF8, 0x24F, 1},    {0x370, 0x3FF, 2},
                  {0x400, 0x52F, 3},    {0x530, 0x58F, 4},   {0x5D0, 0x5EA, 5},
                  {0x620, 0x65F, 6},    {0x66E, 0x6D3, 6},   {0x900, 0x963, 7},
                  {0x980, 0xDFF, 8},    {0xE00, 0x10FF, 9},  {0x1E00, 0x1EFF, 1},
                  {0x3040, 0x9FFF, 10}, {0xAC00, 0xD7AF, 11}};
    for (size_t i = 0; i < COUNT_OF(ranges) && letter >= ranges[i].first; i++) {
        if (letter <= ranges[i].last) {
            return ranges[i].script;
        }
    }
    return 0;
}

int text_script(const char *text) {
    int script = 0;
    while (*text && !script) {
        script = letter_script(utf8_next(&text));
    }
    return script;
}

static bool begins_with_digit(const char *text) {
    return utf8_digit(utf8_next(&text)) >= 0;
}

// "1 - uno" is a card, and "1 - Name a fruit." is numbered.
static bool is_whole_line(const char *text) {
    int spaces = 0;
    for (const char *at = text; *at; at++) {
        spaces += *at == ' ';
    }
    return text_asks(text) || (!begins_with_digit(text) && text_script(text) &&
                               (text_ends_sentence(text) || spaces >= 3 || strstr(text, " - ")));
}

// Steps over "Q", "Question " and the like.
static const char *after_question_word(const char *text) {
    enum { LONGEST = 24 };
    const char *at = text;
    while (*at && at - text < LONGEST && !begins_with_digit(at)) {
        utf8_next(&at);
    }
    if (at == text || !begins_with_digit(at)) {
        return text;
    }
    return mark_at(text, "第|#|№ |№|") == (size_t)(at - text) ||
                   heading_role(text, (size_t)(at - text)) == COLUMN_QUESTION
               ? at
               : text;
}

line_mark mark_number(const char *text) {
    const char *digits = after_question_word(text);
    bool is_named = digits > text;
    digits += is_named ? 0 : mark_at(text, OPENERS);
    line_mark found = {.style = digits > text ? (unsigned char)*text : 0};
    const char *at = digits;
    for (int count = 0; count < 4 && begins_with_digit(at); count++) {
        found.value = found.value * 10 + (uint32_t)utf8_digit(utf8_next(&at));
    }
    if (at == digits) {
        return (line_mark){0};
    }
    at += is_named ? mark_at(at, "题|題|問|") : 0;
    const char *closer = at + (*at == ' ');
    size_t firm = mark_at(closer, CLOSERS);
    size_t length = firm ? firm : mark_at(closer, LOOSE_CLOSERS);
    const char *after = length ? closer + length : at;
    const char *rest = text_after_blanks(after);
    // "2.5 + 1" and "10:30" are not numbered, and "1.Name" is.
    bool is_joined = rest == after && begins_with_digit(rest) && (unsigned char)*closer < 128;
    bool is_number =
        is_named ? length || !*rest || (rest > after && is_whole_line(rest))
        : firm   ? closer == at || *closer == ')'
                 : length && (is_whole_line(rest) || (closer == at && *closer == '-' &&
                                                    rest > after && !begins_with_digit(rest)));
    found.style = found.style << 8 | (length ? (unsigned char)after[-1] : 0);
    found.rest = rest;
    return is_number && !is_joined ? found : (line_mark){0};
}

static bool is_circled(uint32_t letter) {
    return (letter >= 0x2460 && letter <= 0x2468) || (letter >= 0x24B6 && letter <= 0x24E9);
}

uint32_t label_fold(uint32_t letter) {
    static const uint32_t alike[][2] = {
        {0x430, 'a'}, {0x3B1, 'a'}, {0x441, 'c'}, {0x623, 0x627}, {0x625, 0x627}};
    letter = utf8_lower(letter >= 0xFF01 && letter <= 0xFF5E ? letter - 0xFEE0 : letter);
    if (is_circled(letter)) {
        return letter <= 0x2468 ? letter - 0x2460 + '1' : (letter - 0x24B6) % 26 + 'a';
    }
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        letter = letter == alike[i][0] ? alike[i][1] : letter;
    }
    return utf8_digit(letter) >= 0 ? (uint32_t)utf8_digit(letter) + '0' : letter;
}

uint32_t label_next(const char **text) {
    static const char *const romans[] = {"iii|III|", "ii|II|", "iv|IV|", "vi|VI|"};
    for (size_t i = 0; i < COUNT_OF(romans); i++) {
        size_t length = mark_at(*text, romans[i]);
        if (length) {
            *text += length;
            return U"ⅲⅱⅳⅵ"[i];
        }
    }
    return label_fold(utf8_next(text));
}

// As folded. Where a letter is in several, the commonest order is first. "aвc" is A, B and C as
// typed on a Russian keyboard.
static const uint32_t ALPHABETS[][11] = {
    U"abcdefghij",   U"123456789",    U"aбвгдежз",     U"aβγδεζηθ",     U"ابجدهوزح",
    U"אבגדהוזח",     U"कखगघङच",       U"अबसद",         U"가나다라마바", U"ㄱㄴㄷㄹㅁㅂ",
    U"アイウエオカ", U"あいうえおか", U"甲乙丙丁戊己", U"กขคงจฉ",       U"কখগঘঙচ",
    U"aбвгґд",       U"ابتث",         U"aвc",          U"iⅱⅲⅳvⅵ"};

bool label_has_place(uint32_t label, int place) {
    for (size_t i = 0; i < COUNT_OF(ALPHABETS) && label && place >= 0 && place < 10; i++) {
        if (ALPHABETS[i][place] == label) {
            return true;
        }
    }
    return false;
}

int label_place(uint32_t label) {
    for (size_t i = 0; i < COUNT_OF(ALPHABETS); i++) {
        for (int place = 0; ALPHABETS[i][place]; place++) {
            if (ALPHABETS[i][place] == label) {
                return place;
            }
        }
    }
    return -1;
}

bool label_is_digit(uint32_t label) {
    return label >= '0' && label <= '9';
}

line_mark mark_label(const char *text) {
    const char *at = text + mark_at(text, OPENERS);
    uint32_t style = at > text ? (unsigned char)*text : 0;
    const char *start = at;
    uint32_t letter = utf8_next(&start);
    uint32_t label = label_next(&at);
    if (is_circled(letter)) {
        return (line_mark){text_after_blanks(at + mark_at(at, CLOSERS)), label, 1};
    }
    at += mark_at(at, "ـ|"); // the stroke that ends a lone Arabic letter
    const char *closer = at + (*at == ' ');
    size_t length = mark_at(closer, CLOSERS);
    bool is_loose = !length;
    length = length ? length : mark_at(closer, LOOSE_CLOSERS);
    const char *rest = text_after_blanks(closer + length);
    bool is_joined = rest == closer + length && (unsigned char)*closer < 128 && *closer != '\t';
    if (!length || label_place(label) < 0 || (is_joined && is_loose && letter < 128) ||
        (label_is_digit(label) && begins_with_digit(rest) &&
         (is_loose ? *closer != '\t' : is_joined && *closer == '.'))) {
        return (line_mark){0};
    }
    return (line_mark){rest, label, style << 8 | (unsigned char)closer[length - 1]};
}

line_mark mark_bullet(const char *text) {
    // The last two are what Word's own bullets become in a paste.
    static const char BULLETS[] = "•|◦|▪|‣|●|○|■|·|➢|►|o\t|\uF0B7|\uF0A7|";
    size_t length = mark_at(text, BULLETS);
    const char *rest = text_after_blanks(text + length);
    // A row of them is something to count.
    return length && !mark_at(rest, BULLETS) ? (line_mark){.rest = rest, .value = utf8_next(&text)}
                                             : (line_mark){0};
}

line_mark mark_dash(const char *text) {
    size_t length = mark_at(text, "-|*|+|–|—|");
    const char *rest = text_after_blanks(text + length);
    return length && rest > text + length ? (line_mark){.rest = rest, .value = utf8_next(&text)}
                                          : (line_mark){0};
}
