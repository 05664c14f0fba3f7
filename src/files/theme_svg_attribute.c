#include "theme_svg_attribute.h"

#include "alloc.h"
#include "hash.h"
#include "value.h"

#include <math.h>
#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// The decoder cuts names to fit buffers a little longer than these.
enum { LONGEST_NAME = 60, LONGEST_COLOR = 28 };

static const double LARGEST_NUMBER = 1e6;
static const double RADIANS_IN_A_DEGREE = 0.017453292519943295;

static const char *const LENGTHS[] = {
    "x",  "y",  "width", "height", "rx", "ry",           "cx", "cy", "r",
    "x1", "y1", "x2",    "y2",     "fx", "stroke-width", "fy", NULL};
static const char *const SHARES[] = {
    "opacity", "fill-opacity", "stroke-opacity", "stop-opacity", "offset", "stroke-miterlimit",
    NULL};
static const char *const PAINTS[] = {"fill", "stroke", "stop-color", NULL};
static const char *const WORDS[] = {"fill-rule", "stroke-linecap", "stroke-linejoin",
                                    "display",   "gradientUnits",  "spreadMethod",
                                    NULL};
static const char *const EFFECTS[] = {"stroke-dasharray", "clip-path", "mask", "filter", NULL};

static bool is_one_of(const char *name, const char *const *names) {
    while (*names && strcmp(name, *names) != 0) {
        names++;
    }
    return *names != NULL;
}

static bool is_only(const char *text, const char *allowed, size_t longest) {
    size_t length = strlen(text);
    return length > 0 && length <= longest && strspn(text, allowed) == length;
}

static bool is_name(const char *text) {
    return is_only(text, LETTERS DIGITS "_-.", LONGEST_NAME);
}

static bool check_length(const char *name, const char *value, svg_measures *measures) {
    double number;
    if (!svg_read_number(&value, &number) ||
        (*value && strcmp(value, "px") != 0 && strcmp(value, "%") != 0)) {
        return false;
    }
    bool percent = *value == '%';
    svg_outline *outline = &measures->outline;
    // A percentage is of the picture, whose size is not known here.
    double length = percent ? LARGEST_NUMBER : fabs(number);
    if (strcmp(name, "stroke-width") == 0) {
        measures->stroke_width = length;
    } else if (strcmp(name, "x") != 0 && strcmp(name, "y") != 0 && name[0] != 'c') {
        outline->extent = fmax(outline->extent, name[0] == 'r' ? 2 * length : length);
    }
    outline->largest = fmax(outline->largest, percent ? 0 : length);
    return !percent || fabs(number) <= 1000;
}

static bool check_share(const char *value) {
    double number;
    return svg_read_number(&value, &number) && fabs(number) <= 100 &&
           (!*value || strcmp(value, "%") == 0);
}

static bool apply_transform(const char *name, const double *given, int count, svg_measures *to) {
    double growth = 1;
    double shift = 0;
    if (strcmp(name, "matrix") == 0 && count == 6) {
        growth = fmax(fabs(given[0]) + fabs(given[2]), fabs(given[1]) + fabs(given[3]));
        shift = fabs(given[4]) + fabs(given[5]);
    } else if (strcmp(name, "translate") == 0 && (count == 1 || count == 2)) {
        shift = fabs(given[0]) + fabs(given[1]);
    } else if (strcmp(name, "scale") == 0 && (count == 1 || count == 2)) {
        growth = fmax(fabs(given[0]), fabs(given[1]));
    } else if (strcmp(name, "rotate") == 0 && (count == 1 || count == 3)) {
        shift = fabs(given[1]) + fabs(given[2]);
    } else if ((strcmp(name, "skewX") == 0 || strcmp(name, "skewY") == 0) && count == 1) {
        growth = 1 + fabs(tan(given[0] * RADIANS_IN_A_DEGREE));
    } else {
        return false;
    }
    to->shift += shift * to->scale;
    to->scale *= growth;
    return to->scale <= LARGEST_NUMBER && to->scale >= 1 / LARGEST_NUMBER;
}

static bool check_transform(const char *value, svg_measures *measures) {
    while (*(value = svg_skip_gap(value))) {
        char name[16] = "";
        size_t length = strspn(value, LETTERS);
        if (length >= sizeof name) {
            return false;
        }
        memcpy(name, value, length);
        value += length + strspn(value + length, SVG_BLANKS);
        if (*value++ != '(') {
            return false;
        }
        double given[6] = {0};
        int count = 0;
        while (count < (int)COUNT_OF(given) && svg_read_number(&value, &given[count])) {
            if (fabs(given[count++]) > LARGEST_NUMBER) {
                return false;
            }
        }
        value = svg_skip_gap(value);
        if (*value++ != ')' || !apply_transform(name, given, count, measures)) {
            return false;
        }
    }
    return true;
}

// Whether the text is `opening`, a name or some numbers, and a closing bracket.
static bool is_call(const char *text, const char *opening, const char *allowed, size_t longest) {
    size_t start = strlen(opening);
    if (strncmp(text, opening, start) != 0) {
        return false;
    }
    size_t length = strspn(text + start, allowed);
    return length > 0 && length <= longest && strcmp(text + start + length, ")") == 0;
}

// Hexadecimal colours come back in `spelt`, in the one form that stand-ins are looked for in.
static bool check_paint(const char *name, const char *value, svg_measures *measures, char *spelt) {
    bool gradient = is_call(value, "url(#", LETTERS DIGITS "_-.", LONGEST_NAME);
    if (strcmp(name, "fill") == 0) {
        measures->gradient_fill = gradient;
    } else if (strcmp(name, "stroke") == 0) {
        measures->gradient_stroke = gradient;
    }
    size_t digits = value[0] == '#' ? strlen(value + 1) : 0;
    if ((digits == 3 || digits == 6) && is_only(value + 1, DIGITS "abcdefABCDEF", digits)) {
        spelt[0] = '#';
        for (size_t i = 0; i < 6; i++) {
            spelt[i + 1] = (char)(value[1 + i * digits / 6] | 0x20); // lower case; digits stay
        }
        return true;
    }
    return gradient || is_only(value, LETTERS, LONGEST_COLOR) ||
           is_call(value, "rgb(", DIGITS ", %", LONGEST_COLOR - 5);
}

static char *trim(char *text) {
    text += strspn(text, SVG_BLANKS);
    for (size_t length = strlen(text); length && strchr(SVG_BLANKS, text[length - 1]); length--) {
        text[length - 1] = '\0';
    }
    return text;
}

static bool copy_plain(const char *name, const char *value, svg_measures *measures, buffer *out,
                       problem *why) {
    char spelt[8] = "";
    bool good;
    if (is_one_of(name, PAINTS)) {
        good = check_paint(name, value, measures, spelt);
    } else if (strcmp(name, "d") == 0 || strcmp(name, "points") == 0) {
        good = svg_outline_measure(value, &measures->outline);
    } else if (strcmp(name, "transform") == 0 || strcmp(name, "gradientTransform") == 0) {
        good = check_transform(value, measures);
    } else if (is_one_of(name, LENGTHS)) {
        good = check_length(name, value, measures);
    } else if (is_one_of(name, SHARES)) {
        good = check_share(value);
    } else if (is_one_of(name, WORDS)) {
        good = is_name(value);
    } else if (strcmp(name, "id") == 0 && is_name(value)) {
        measures->id = hash_text(HASH_START, value);
        good = true;
    } else if (strcmp(name, "xlink:href") == 0 || strcmp(name, "href") == 0) {
        name = "xlink:href";
        good = value[0] == '#' && is_name(value + 1);
        measures->link = good ? hash_text(HASH_START, value + 1) : 0;
    } else {
        return !is_one_of(name, EFFECTS) || strcmp(value, "none") == 0 ||
               problem_set(why, NULL, 0,
                           tr("%s cannot be drawn; use plain shapes, or save the picture as a PNG"),
                           name);
    }
    const char *const parts[] = {" ", name, "=\"", spelt[0] ? spelt : value, "\""};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(out, parts[i]);
    }
    return good || problem_set(why, NULL, 0, tr("%s cannot be \"%s\"; correct it or remove it"),
                               name, value_excerpt(value).text);
}

bool svg_attribute_copy(const char *name, char *value, svg_measures *measures, buffer *out,
                        problem *why) {
    if (strcmp(name, "style") != 0) {
        return copy_plain(name, trim(value), measures, out, why);
    }
    while (*value) {
        char *property = value;
        size_t length = strcspn(property, ";");
        value += length + (property[length] != '\0');
        property[length] = '\0';
        char *colon = strchr(property, ':');
        if (colon) {
            *colon = '\0';
            if (!copy_plain(trim(property), trim(colon + 1), measures, out, why)) {
                return false;
            }
        }
    }
    return true;
}
