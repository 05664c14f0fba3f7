#include "svg_text.h"

#include "utf8.h"

#include "alloc.h"

#include <math.h>
#include <string.h>

static const double LARGEST_NUMBER = 1e60;

typedef struct unit {
    const char *name;
    double size;
} unit;

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r';
}

const char *svg_skip_gap(const char *at) {
    while (is_blank(*at) || *at == ',') {
        at++;
    }
    return at;
}

char *svg_trim(char *text) {
    while (is_blank(*text)) {
        text++;
    }
    for (size_t length = strlen(text); length && is_blank(text[length - 1]); length--) {
        text[length - 1] = '\0';
    }
    return text;
}

bool svg_take_word(const char **text, const char *word) {
    const char *at = *text;
    for (; *word; word++, at++) {
        if ((*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) != *word) {
            return false;
        }
    }
    *text = at;
    return true;
}

bool svg_is(const char *text, const char *word) {
    return svg_take_word(&text, word) && !*text;
}

bool svg_has_word(const char *list, const char *word, size_t length) {
    for (const char *at = list; *at; at++) {
        if (*at == *word && (at == list || is_blank(at[-1])) && strncmp(at, word, length) == 0 &&
            (!at[length] || is_blank(at[length]))) {
            return true;
        }
    }
    return false;
}

static const char *add_digits(const char *at, double *number) {
    for (; *at >= '0' && *at <= '9'; at++) {
        *number = *number * 10 + (*at - '0');
    }
    return at;
}

// An "e" with no digits after it begins a unit.
static const char *take_exponent(const char *at, double *exponent) {
    if (*at != 'e' && *at != 'E') {
        return at;
    }
    const char *digits = at + 1 + (at[1] == '-' || at[1] == '+');
    const char *end = add_digits(digits, exponent);
    *exponent = at[1] == '-' ? -*exponent : *exponent;
    return end > digits ? end : at;
}

bool svg_take_number(const char **text, double *number) {
    const char *start = svg_skip_gap(*text);
    const char *whole = start + (*start == '-' || *start == '+');
    double digits = 0;
    const char *point = add_digits(whole, &digits);
    const char *end = *point == '.' ? add_digits(point + 1, &digits) : point;
    double places = *point == '.' ? (double)(end - point) - 1 : 0;
    if (point == whole && places == 0) {
        return false;
    }
    double exponent = 0;
    end = take_exponent(end, &exponent);
    double size = exponent == places ? digits : digits / pow(10, places - exponent);
    if (!(size <= LARGEST_NUMBER)) {
        return false;
    }
    *number = *start == '-' ? -size : size;
    *text = end;
    return true;
}

static bool take_measure(const char **text, const unit *units, size_t count, double *measure) {
    if (!svg_take_number(text, measure)) {
        return false;
    }
    for (size_t i = 0; **text && i < count; i++) {
        if (svg_take_word(text, units[i].name)) {
            *measure *= units[i].size;
            break;
        }
    }
    return true;
}

bool svg_take_length(const char **text, double whole, double *length) {
    const unit units[] = {{"px", 1},         {"%", whole / 100}, {"in", 96}, {"cm", 96 / 2.54},
                          {"mm", 96 / 25.4}, {"pt", 96.0 / 72},  {"pc", 16}};
    return take_measure(text, units, COUNT_OF(units), length);
}

bool svg_take_angle(const char **text, double *degrees) {
    static const unit UNITS[] = {{"deg", 1}, {"grad", 0.9}, {"rad", 57.29577951308}, {"turn", 360}};
    return take_measure(text, UNITS, COUNT_OF(UNITS), degrees);
}

bool svg_parse_length(const char *text, double whole, double *length) {
    return svg_take_length(&text, whole, length) && !*text;
}

bool svg_parse_share(const char *text, double *share) {
    if (!take_measure(&text, &(unit){"%", 0.01}, 1, share) || *text) {
        return false;
    }
    *share = fmin(fmax(*share, 0), 1);
    return true;
}

// Not by printf, which follows the locale and would take most of the time that loading takes.
void svg_write_number(buffer *out, double number, int places) {
    char text[32];
    char *at = text + sizeof text;
    double size = fabs(number);
    *--at = (char)('0' + places);
    *--at = '-';
    *--at = 'e';
    while (places-- > 0) {
        size *= 10;
    }
    long long rest = llround(size < 1e18 ? size : 1e18);
    do {
        *--at = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0) {
        *--at = '-';
    }
    *--at = ' ';
    buffer_add_bytes(out, at, (size_t)(text + sizeof text - at));
}

void svg_write_word(buffer *out, const char *name, const char *value) {
    const char *const parts[] = {" ", name, "=\"", value, "\""};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(out, parts[i]);
    }
}

void svg_write_attribute(buffer *out, const char *name, double number) {
    buffer_add(out, " ");
    buffer_add(out, name);
    buffer_add(out, "=");
    size_t blank = out->length;
    svg_write_number(out, number, SVG_PLACES);
    out->bytes[blank] = '"';
    buffer_add(out, "\"");
}

static phrase excerpt(const char *text) {
    char start[64];
    utf8_copy(start, sizeof start, text);
    return phrase_of("%s%s", start, text[strlen(start)] ? "..." : "");
}

bool svg_refuse_element(const char *name, int line, problem *why) {
    return problem_set(why, NULL, line,
                       tr("<%s> cannot be drawn; use plain shapes, or save the picture as a PNG"),
                       excerpt(name).text);
}

bool svg_refuse_feature(const char *name, int line, problem *why) {
    return problem_set(why, NULL, line,
                       tr("%s cannot be drawn; use plain shapes, or save the picture as a PNG"),
                       excerpt(name).text);
}

bool svg_refuse_value(const char *name, const char *value, int line, problem *why) {
    return problem_set(why, NULL, line,
                       tr("%s cannot be \"%s\"; correct it, or save the picture as a PNG"), name,
                       excerpt(value).text);
}

bool svg_within(double count, int most, const char *what, int line, problem *why) {
    return count <= most ||
           problem_set(why, NULL, line,
                       tr("the picture would be too slow to draw, as the limit on %s is %d; "
                          "simplify it, or save it as a PNG"),
                       what, most);
}
