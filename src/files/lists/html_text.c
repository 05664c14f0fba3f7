// The little HTML that is in flash cards and quizzes, as plain text. It is seldom well formed, and
// may be no HTML at all, so only tags with known names are taken for tags: "a<b" stays.
#include "list_forms.h"

#include "alloc.h"
#include "utf8.h"

#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// Each list has a space on both sides of every name.
static const char BLOCKS[] =
    " p div li ul ol tr table tbody thead h1 h2 h3 h4 h5 h6 hr blockquote pre ";
static const char INLINES[] =
    " a b i u s em strong span font sub sup small big code mark strike del "
    "ins tt ruby rb rt center td th br img style script audio source ";
// In the order of their numbers, from U+A0 and from U+3B1.
static const char LATIN[] =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute "
    "icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml "
    "yacute thorn yuml ";
static const char GREEK[] =
    " alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi "
    "omicron pi rho sigmaf sigma tau upsilon phi chi psi omega ";
static const struct {
    const char *name;
    uint32_t letter;
} OTHERS[] = {{" amp ", '&'},      {" lt ", '<'},       {" gt ", '>'},       {" quot ", '"'},
              {" apos ", '\''},    {" ndash ", 0x2013}, {" mdash ", 0x2014}, {" lsquo ", 0x2018},
              {" rsquo ", 0x2019}, {" ldquo ", 0x201C}, {" rdquo ", 0x201D}, {" hellip ", 0x2026},
              {" euro ", 0x20AC},  {" minus ", 0x2212}, {" ne ", 0x2260},    {" le ", 0x2264},
              {" ge ", 0x2265},    {" radic ", 0x221A}, {" rarr ", 0x2192},  {" larr ", 0x2190},
              {" oelig ", 0x153},  {" OElig ", 0x152},  {" bull ", 0x2022},  {" infin ", 0x221E}};

typedef struct spaced_name {
    char text[16];
} spaced_name;

// The name that begins the text, between spaces; or something that no list has.
static spaced_name name_at(const char *text, size_t length, bool lowered) {
    spaced_name name = {"?"};
    if (length > 0 && length + 3 <= sizeof name.text) {
        name.text[0] = name.text[length + 1] = ' ';
        for (size_t i = 0; i < length; i++) {
            name.text[i + 1] = (char)(lowered ? text[i] | ' ' : text[i]);
        }
    }
    return name;
}

static uint32_t letter_in_run(const char *names, const char *name, uint32_t first) {
    const char *found = strstr(names, name);
    for (; found && names < found; names++) {
        first += *names == ' ';
    }
    return found ? first : 0;
}

// Steps over an entity and gives its letter, or gives 0 and stays.
static uint32_t take_entity(const char **html) {
    bool is_number = (*html)[1] == '#';
    const char *start = *html + 1 + is_number;
    size_t length = strspn(start, NAME_LETTERS);
    if (start[length] != ';' || length > 8) {
        return 0;
    }
    spaced_name name = name_at(start, length, false);
    bool is_hex = (*start | ' ') == 'x';
    uint32_t letter =
        is_number ? (uint32_t)strtoul(start + is_hex, NULL, is_hex ? 16 : 10)
                  : letter_in_run(LATIN, name.text, 0xA0) + letter_in_run(GREEK, name.text, 0x3B1);
    for (size_t i = 0; i < COUNT_OF(OTHERS) && !letter; i++) {
        letter = strcmp(OTHERS[i].name, name.text) == 0 ? OTHERS[i].letter : 0;
    }
    if (!letter || letter > 0x10FFFF || (letter >= 0xD800 && letter <= 0xDFFF)) {
        return 0;
    }
    *html = start + length + 1;
    return letter;
}

// Dropping the tag would make 10<sup>2</sup> a hundred and two.
static const char *add_raised(buffer *out, const char *text) {
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    size_t length = strcspn(text, "<");
    if (strspn(text, "0123456789-") < length) {
        bool is_ordinal = strstr(" st nd rd th er re e o a ", name_at(text, length, true).text);
        buffer_add(out, is_ordinal ? "" : "^");
        return text;
    }
    for (size_t i = 0; i < length; i++) {
        buffer_add(out, text[i] == '-' ? "⁻" : digits[text[i] - '0']);
    }
    return text + length;
}

// Acts on a tag and returns what follows it, or returns NULL when this is none.
static const char *take_tag(buffer *out, const char *html, bool *has_picture) {
    bool closes = html[1] == '/';
    const char *start = html + 1 + closes;
    size_t length = strspn(start, NAME_LETTERS);
    spaced_name name = name_at(start, length, true);
    const char *end = start + strcspn(start, "<>");
    const char *rest = start + length + strspn(start + length, " /\n");
    bool is_comment = *start == '!';
    bool is_block = strstr(BLOCKS, name.text);
    // In "a<b and c>d" there is no attribute.
    if (*end != '>' ||
        (!is_comment && ((!is_block && !strstr(INLINES, name.text)) ||
                         (rest < end && !memchr(rest, '=', (size_t)(end - rest)))))) {
        return NULL;
    }
    bool is_mid_line = out->length && out->bytes[out->length - 1] != '\n';
    if (strstr(" br ", name.text) || (is_block && is_mid_line)) {
        buffer_add(out, "\n");
    } else if (strstr(" td th ", name.text) && is_mid_line && !closes) {
        buffer_add(out, " ");
    } else if (strstr(" style script ", name.text) && !closes) {
        return end + strcspn(end, "<");
    } else if (strstr(" sup ", name.text) && !closes) {
        return add_raised(out, end + 1);
    }
    *has_picture |= strcmp(name.text, " img ") == 0;
    return end + 1;
}

bool html_text_add(buffer *out, const char *html) {
    bool has_picture = false;
    while (*html) {
        const char *after = *html == '<' ? take_tag(out, html, &has_picture) : NULL;
        uint32_t letter = *html == '&' ? take_entity(&html) : 0;
        if (letter) {
            char bytes[UTF8_MAX_BYTES];
            buffer_add_bytes(out, bytes, utf8_encode(letter, bytes));
        } else if (after) {
            html = after;
        } else {
            size_t length = 1 + strcspn(html + 1, "<&");
            buffer_add_bytes(out, html, length);
            html += length;
        }
    }
    return has_picture;
}
