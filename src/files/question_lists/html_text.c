// The little HTML that is in flash cards and quizzes, as plain text. It is seldom well formed, and
// may be no HTML at all, so only tags with known names are taken for tags: "a<b" stays.
#include "list_forms.h"

#include "raised_text.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// Each list has a space on both sides of every name.
static const char BLOCKS[] =
    " p div li ul ol dl dt dd tr table tbody thead tfoot caption h1 h2 h3 h4 "
    "h5 h6 hr blockquote pre center section article figure figcaption ";
static const char INLINES[] =
    " a b i u s q em strong span font sub sup small big code kbd var cite abbr mark strike del ins "
    "tt ruby rb rt td th br wbr nobr bdi bdo img audio video source label col colgroup meta link "
    "html body anki-mathjax ";
static const char UNSEEN[] = " style script head title xml rp ";
// Word's own tags, such as <o:p>, begin with these.
static const char PREFIXES[] = " o w v m x st1 st2 ";
// Each is a space, a name, a semicolon and its character.
static const char ENTITIES[] =
    " quot;\" amp;& apos;' plus;+ lt;< equals;= gt;> nbsp;\u00A0 iexcl;¡ cent;¢ pound;£ curren;¤"
    " yen;¥ brvbar;¦ sect;§ uml;¨ copy;© ordf;ª laquo;« not;¬ reg;® macr;¯ deg;° plusmn;± pm;±"
    " sup2;² sup3;³ acute;´ micro;µ para;¶ middot;· cedil;¸ sup1;¹ ordm;º raquo;» frac14;¼"
    " frac12;½ half;½ frac34;¾ iquest;¿ Agrave;À Aacute;Á Acirc;Â Atilde;Ã Auml;Ä Aring;Å AElig;Æ"
    " Ccedil;Ç Egrave;È Eacute;É Ecirc;Ê Euml;Ë Igrave;Ì Iacute;Í Icirc;Î Iuml;Ï ETH;Ð Ntilde;Ñ"
    " Ograve;Ò Oacute;Ó Ocirc;Ô Otilde;Õ Ouml;Ö times;× Oslash;Ø Ugrave;Ù Uacute;Ú Ucirc;Û Uuml;Ü"
    " Yacute;Ý THORN;Þ szlig;ß agrave;à aacute;á acirc;â atilde;ã auml;ä aring;å aelig;æ ccedil;ç"
    " egrave;è eacute;é ecirc;ê euml;ë igrave;ì iacute;í icirc;î iuml;ï eth;ð ntilde;ñ ograve;ò"
    " oacute;ó ocirc;ô otilde;õ ouml;ö divide;÷ div;÷ oslash;ø ugrave;ù uacute;ú ucirc;û uuml;ü"
    " yacute;ý thorn;þ yuml;ÿ OElig;Œ oelig;œ Scaron;Š scaron;š Yuml;Ÿ fnof;ƒ circ;ˆ tilde;˜"
    " Alpha;Α Beta;Β Gamma;Γ Delta;Δ Epsilon;Ε Zeta;Ζ Eta;Η Theta;Θ Iota;Ι Kappa;Κ Lambda;Λ Mu;Μ"
    " Nu;Ν Xi;Ξ Omicron;Ο Pi;Π Rho;Ρ Sigma;Σ Tau;Τ Upsilon;Υ Phi;Φ Chi;Χ Psi;Ψ Omega;Ω alpha;α"
    " beta;β gamma;γ delta;δ epsilon;ε zeta;ζ eta;η theta;θ iota;ι kappa;κ lambda;λ mu;μ nu;ν xi;ξ"
    " omicron;ο pi;π rho;ρ sigmaf;ς sigma;σ tau;τ upsilon;υ phi;φ chi;χ psi;ψ omega;ω thetasym;ϑ"
    " upsih;ϒ piv;ϖ ensp;\u2002 emsp;\u2003 thinsp;\u2009 zwnj;\u200C zwj;\u200D lrm;\u200E"
    " rlm;\u200F ndash;– mdash;— lsquo;‘ rsquo;’ sbquo;‚ ldquo;“ rdquo;” bdquo;„ dagger;† Dagger;‡"
    " bull;• hellip;… permil;‰ prime;′ Prime;″ lsaquo;‹ rsaquo;› oline;‾ frasl;⁄ euro;€ image;ℑ"
    " weierp;℘ real;ℜ trade;™ alefsym;ℵ frac13;⅓ frac23;⅔ frac15;⅕ frac18;⅛ frac38;⅜ frac58;⅝"
    " frac78;⅞ larr;← uarr;↑ rarr;→ darr;↓ harr;↔ crarr;↵ lArr;⇐ uArr;⇑ rArr;⇒ dArr;⇓ hArr;⇔"
    " forall;∀ part;∂ exist;∃ empty;∅ nabla;∇ isin;∈ notin;∉ ni;∋ prod;∏ sum;∑ minus;− lowast;∗"
    " radic;√ prop;∝ infin;∞ ang;∠ and;∧ or;∨ cap;∩ cup;∪ int;∫ there4;∴ sim;∼ cong;≅ asymp;≈"
    " approx;≈ ne;≠ equiv;≡ le;≤ leq;≤ ge;≥ geq;≥ sub;⊂ sup;⊃ nsub;⊄ sube;⊆ supe;⊇ oplus;⊕"
    " otimes;⊗ perp;⊥ sdot;⋅ lceil;⌈ rceil;⌉ lfloor;⌊ rfloor;⌋ square;□ loz;◊ spades;♠ clubs;♣"
    " hearts;♥ diams;♦ check;✓ lang;⟨ rang;⟩"
    " shy;\u00AD";

enum { DEEPEST = 16, SOFT_HYPHEN = 0xAD };

typedef struct html_reading {
    buffer *out;
    struct {
        size_t from;
        text_height height;
    } open[DEEPEST]; // each <sup>, <sub> and <span>
    int depth;
    bool in_paragraph; // where the end of a line of the source is only a space
    bool in_ruby_text, has_picture, has_unclosed;
} html_reading;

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

static uint32_t named_letter(const char *start, size_t length) {
    spaced_name name = name_at(start, length, false);
    name.text[length + 1] = ';';
    const char *found = length ? strstr(ENTITIES, name.text) : NULL;
    found = found ? found + length + 2 : "";
    return utf8_next(&found);
}

static uint32_t numbered_letter(const char *start, const char *end) {
    // Browsers take the numbers from 128 on as Windows does.
    const char *windows = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    bool is_hex = (*start | ' ') == 'x';
    char *after;
    uint32_t number = (uint32_t)strtoul(start + is_hex, &after, is_hex ? 16 : 10);
    uint32_t letter = number;
    for (uint32_t at = 0x80; at <= number && number < 0xA0; at++) {
        letter = utf8_next(&windows);
    }
    return after != end || letter > 0x10FFFF || (letter >= 0xD800 && letter <= 0xDFFF) ? 0 : letter;
}

// Adds an entity and returns what follows it, or returns NULL when this is none.
static const char *take_entity(buffer *out, const char *html) {
    bool is_number = html[1] == '#';
    const char *start = html + 1 + is_number;
    size_t length = strspn(start, NAME_LETTERS);
    uint32_t letter = start[length] != ';' || length > 8 ? 0
                      : is_number                        ? numbered_letter(start, start + length)
                                                         : named_letter(start, length);
    if (letter && letter != SOFT_HYPHEN) {
        char bytes[UTF8_MAX_BYTES];
        buffer_add_bytes(out, bytes, utf8_encode(letter, bytes));
    }
    return letter ? start + length + 1 : NULL;
}

// The ">" of a tag, which may also be in a quoted value; or NULL.
static const char *end_of_tag(const char *at) {
    for (char quote = '\0'; *at && *at != '<'; at++) {
        if (*at == '>' && !quote) {
            return at;
        }
        bool opens = !quote && at[-1] == '=' && (*at == '"' || *at == '\'');
        quote = (char)(opens ? *at : *at == quote ? '\0' : quote);
    }
    return NULL;
}

// NULL when it is never closed, as in "What is <title> for?".
static const char *after_unseen(html_reading *in, const char *at, const char *name) {
    while (!in->has_unclosed && (at = strstr(at, "</"))) {
        at += 2;
        if (strcmp(name_at(at, strspn(at, NAME_LETTERS), true).text, name) == 0) {
            at += strcspn(at, ">");
            return at + (*at != '\0');
        }
    }
    in->has_unclosed = true; // so that the rest is searched only once
    return NULL;
}

// Google Docs raises text with a style.
static text_height height_of(const char *name, const char *rest, const char *end) {
    static const char STYLE[] = "vertical-align:";
    for (; rest < end && strcmp(name, " span ") == 0; rest++) {
        if (strncmp(rest, STYLE, strlen(STYLE)) == 0) {
            rest += strlen(STYLE);
            name = rest + strspn(rest, " ") - 1;
        }
    }
    return strncmp(name + 1, "sup", 3) == 0   ? TEXT_RAISED
           : strncmp(name + 1, "sub", 3) == 0 ? TEXT_LOWERED
                                              : TEXT_ON_THE_LINE;
}

static void close_span(html_reading *in) {
    if (in->depth > 0 && --in->depth < DEEPEST) {
        raised_text_move(in->out, in->open[in->depth].from, in->open[in->depth].height);
    }
}

static void follow_tag(html_reading *in, const char *name, bool closes, text_height height) {
    buffer *out = in->out;
    bool is_mid_line = out->length && out->bytes[out->length - 1] != '\n';
    if (strstr(BLOCKS, name)) {
        buffer_add(out, is_mid_line ? "\n" : "");
        in->in_paragraph = !closes && !strstr(" pre hr ", name);
    } else if (strstr(" br ", name)) {
        buffer_add(out, "\n");
    } else if (strstr(" td th ", name) && is_mid_line && !closes) {
        buffer_add(out, " ");
    } else if (strstr(" rt ruby ", name)) {
        bool opens = !closes && strstr(" rt ", name);
        buffer_add(out, opens == in->in_ruby_text ? "" : opens ? "(" : ")");
        in->in_ruby_text = opens;
    } else if (strstr(" anki-mathjax ", name)) {
        buffer_add(out, closes ? "\\)" : "\\(");
    } else if (strstr(" sup sub span ", name) && closes) {
        close_span(in);
    } else if (strstr(" sup sub span ", name) && in->depth++ < DEEPEST) {
        in->open[in->depth - 1].from = out->length;
        in->open[in->depth - 1].height = height;
    }
    in->has_picture |= strcmp(name, " img ") == 0;
}

// In "0<x: and y>2" there is none.
static bool is_words_own(const char *start, size_t length) {
    return start[length] == ':' && strstr(PREFIXES, name_at(start, length, true).text) &&
           (strspn(start + length + 1, NAME_LETTERS) > 1 || strncmp(start, "o:p", 3) == 0);
}

// Acts on a tag and returns what follows it, or returns NULL when this is none.
static const char *take_tag(html_reading *in, const char *html) {
    if (strncmp(html, "<!--", 4) == 0) {
        const char *end = strstr(html + 2, "-->");
        return end ? end + 3 : "";
    }
    bool closes = html[1] == '/';
    const char *start = html + 1 + closes;
    const char *end = end_of_tag(start);
    size_t length = strspn(start, NAME_LETTERS "-");
    spaced_name name = name_at(start, length, true);
    if (!end || *start == '!' || strncmp(start, "?xml", 4) == 0 || is_words_own(start, length)) {
        return end ? end + 1 : NULL;
    }
    const char *rest = start + length + strspn(start + length, " /\n");
    // In "a<b and c>d" there is no attribute.
    if (rest < end && !memchr(rest, '=', (size_t)(end - rest))) {
        return NULL;
    }
    if (strstr(UNSEEN, name.text)) {
        return closes || end[-1] == '/' ? end + 1 : after_unseen(in, end, name.text);
    }
    if (!strstr(BLOCKS, name.text) && !strstr(INLINES, name.text)) {
        return NULL;
    }
    follow_tag(in, name.text, closes, height_of(name.text, rest, end));
    return end + 1;
}

bool html_text_add(buffer *out, const char *html) {
    html_reading in = {.out = out};
    for (bool follows_tag = false; *html;) {
        const char *after = *html == '<'   ? take_tag(&in, html)
                            : *html == '&' ? take_entity(out, html)
                                           : NULL;
        char last = (char)(out->length ? out->bytes[out->length - 1] : '\n');
        if (*html == '\n' && (in.in_paragraph || (follows_tag && last == '\n'))) {
            buffer_add(out, last == '\n' || last == ' ' ? "" : " ");
            after = html + strspn(html, " \t\n");
        } else if (!after) {
            after = html + 1 + strcspn(html + 1, "<&\n");
            buffer_add_bytes(out, html, (size_t)(after - html));
        }
        follows_tag = *html == '<' && *after && after[-1] == '>';
        html = after;
    }
    while (in.depth > 0) {
        close_span(&in);
    }
    return in.has_picture;
}
