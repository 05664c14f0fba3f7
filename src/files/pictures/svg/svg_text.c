#include "svg_text.h"

#include "alloc.h"
#include "utf8.h"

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

static const struct {
    const char *name;
    uint32_t rgb;
} NAMED[] = {{"aliceblue", 0xF0F8FF},
             {"antiquewhite", 0xFAEBD7},
             {"aqua", 0x00FFFF},
             {"aquamarine", 0x7FFFD4},
             {"azure", 0xF0FFFF},
             {"beige", 0xF5F5DC},
             {"bisque", 0xFFE4C4},
             {"black", 0x000000},
             {"blanchedalmond", 0xFFEBCD},
             {"blue", 0x0000FF},
             {"blueviolet", 0x8A2BE2},
             {"brown", 0xA52A2A},
             {"burlywood", 0xDEB887},
             {"cadetblue", 0x5F9EA0},
             {"chartreuse", 0x7FFF00},
             {"chocolate", 0xD2691E},
             {"coral", 0xFF7F50},
             {"cornflowerblue", 0x6495ED},
             {"cornsilk", 0xFFF8DC},
             {"crimson", 0xDC143C},
             {"cyan", 0x00FFFF},
             {"darkblue", 0x00008B},
             {"darkcyan", 0x008B8B},
             {"darkgoldenrod", 0xB8860B},
             {"darkgray", 0xA9A9A9},
             {"darkgreen", 0x006400},
             {"darkgrey", 0xA9A9A9},
             {"darkkhaki", 0xBDB76B},
             {"darkmagenta", 0x8B008B},
             {"darkolivegreen", 0x556B2F},
             {"darkorange", 0xFF8C00},
             {"darkorchid", 0x9932CC},
             {"darkred", 0x8B0000},
             {"darksalmon", 0xE9967A},
             {"darkseagreen", 0x8FBC8F},
             {"darkslateblue", 0x483D8B},
             {"darkslategray", 0x2F4F4F},
             {"darkslategrey", 0x2F4F4F},
             {"darkturquoise", 0x00CED1},
             {"darkviolet", 0x9400D3},
             {"deeppink", 0xFF1493},
             {"deepskyblue", 0x00BFFF},
             {"dimgray", 0x696969},
             {"dimgrey", 0x696969},
             {"dodgerblue", 0x1E90FF},
             {"firebrick", 0xB22222},
             {"floralwhite", 0xFFFAF0},
             {"forestgreen", 0x228B22},
             {"fuchsia", 0xFF00FF},
             {"gainsboro", 0xDCDCDC},
             {"ghostwhite", 0xF8F8FF},
             {"gold", 0xFFD700},
             {"goldenrod", 0xDAA520},
             {"gray", 0x808080},
             {"green", 0x008000},
             {"greenyellow", 0xADFF2F},
             {"grey", 0x808080},
             {"honeydew", 0xF0FFF0},
             {"hotpink", 0xFF69B4},
             {"indianred", 0xCD5C5C},
             {"indigo", 0x4B0082},
             {"ivory", 0xFFFFF0},
             {"khaki", 0xF0E68C},
             {"lavender", 0xE6E6FA},
             {"lavenderblush", 0xFFF0F5},
             {"lawngreen", 0x7CFC00},
             {"lemonchiffon", 0xFFFACD},
             {"lightblue", 0xADD8E6},
             {"lightcoral", 0xF08080},
             {"lightcyan", 0xE0FFFF},
             {"lightgoldenrodyellow", 0xFAFAD2},
             {"lightgray", 0xD3D3D3},
             {"lightgreen", 0x90EE90},
             {"lightgrey", 0xD3D3D3},
             {"lightpink", 0xFFB6C1},
             {"lightsalmon", 0xFFA07A},
             {"lightseagreen", 0x20B2AA},
             {"lightskyblue", 0x87CEFA},
             {"lightslategray", 0x778899},
             {"lightslategrey", 0x778899},
             {"lightsteelblue", 0xB0C4DE},
             {"lightyellow", 0xFFFFE0},
             {"lime", 0x00FF00},
             {"limegreen", 0x32CD32},
             {"linen", 0xFAF0E6},
             {"magenta", 0xFF00FF},
             {"maroon", 0x800000},
             {"mediumaquamarine", 0x66CDAA},
             {"mediumblue", 0x0000CD},
             {"mediumorchid", 0xBA55D3},
             {"mediumpurple", 0x9370DB},
             {"mediumseagreen", 0x3CB371},
             {"mediumslateblue", 0x7B68EE},
             {"mediumspringgreen", 0x00FA9A},
             {"mediumturquoise", 0x48D1CC},
             {"mediumvioletred", 0xC71585},
             {"midnightblue", 0x191970},
             {"mintcream", 0xF5FFFA},
             {"mistyrose", 0xFFE4E1},
             {"moccasin", 0xFFE4B5},
             {"navajowhite", 0xFFDEAD},
             {"navy", 0x000080},
             {"oldlace", 0xFDF5E6},
             {"olive", 0x808000},
             {"olivedrab", 0x6B8E23},
             {"orange", 0xFFA500},
             {"orangered", 0xFF4500},
             {"orchid", 0xDA70D6},
             {"palegoldenrod", 0xEEE8AA},
             {"palegreen", 0x98FB98},
             {"paleturquoise", 0xAFEEEE},
             {"palevioletred", 0xDB7093},
             {"papayawhip", 0xFFEFD5},
             {"peachpuff", 0xFFDAB9},
             {"peru", 0xCD853F},
             {"pink", 0xFFC0CB},
             {"plum", 0xDDA0DD},
             {"powderblue", 0xB0E0E6},
             {"purple", 0x800080},
             {"rebeccapurple", 0x663399},
             {"red", 0xFF0000},
             {"rosybrown", 0xBC8F8F},
             {"royalblue", 0x4169E1},
             {"saddlebrown", 0x8B4513},
             {"salmon", 0xFA8072},
             {"sandybrown", 0xF4A460},
             {"seagreen", 0x2E8B57},
             {"seashell", 0xFFF5EE},
             {"sienna", 0xA0522D},
             {"silver", 0xC0C0C0},
             {"skyblue", 0x87CEEB},
             {"slateblue", 0x6A5ACD},
             {"slategray", 0x708090},
             {"slategrey", 0x708090},
             {"snow", 0xFFFAFA},
             {"springgreen", 0x00FF7F},
             {"steelblue", 0x4682B4},
             {"tan", 0xD2B48C},
             {"teal", 0x008080},
             {"thistle", 0xD8BFD8},
             {"tomato", 0xFF6347},
             {"turquoise", 0x40E0D0},
             {"violet", 0xEE82EE},
             {"wheat", 0xF5DEB3},
             {"white", 0xFFFFFF},
             {"whitesmoke", 0xF5F5F5},
             {"yellow", 0xFFFF00},
             {"yellowgreen", 0x9ACD32}};

static bool parse_hex(const char *digits, svg_color *read) {
    size_t count = strlen(digits);
    if (strspn(digits, "0123456789abcdefABCDEF") != count ||
        (count != 3 && count != 4 && count != 6 && count != 8)) {
        return false;
    }
    size_t each = count > 4 ? 2 : 1;
    uint8_t channels[] = {0, 0, 0, 255};
    for (size_t i = 0; i < count / each; i++) {
        const char pair[] = {digits[i * each], digits[i * each + each - 1], '\0'};
        channels[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    *read = (svg_color){{channels[0], channels[1], channels[2], 255}, channels[3] / 255.0, true};
    return true;
}

static bool take_share(const char **text, double whole, double *share) {
    if (!svg_take_number(text, share)) {
        return false;
    }
    *share = fmin(fmax(*share / (svg_take_word(text, "%") ? 100 : whole), 0), 1);
    return true;
}

static bool take_hsl(const char **text, double channels[3]) {
    static const double PEAKS[] = {0, 120, 240};
    double hue, saturation, lightness;
    if (!svg_take_angle(text, &hue) || !take_share(text, 100, &saturation) ||
        !take_share(text, 100, &lightness)) {
        return false;
    }
    double swing = saturation * fmin(lightness, 1 - lightness);
    for (size_t i = 0; i < COUNT_OF(PEAKS); i++) {
        double away = fabs(remainder(hue - PEAKS[i], 360));
        channels[i] = lightness + swing * fmin(fmax((90 - away) / 30, -1), 1);
    }
    return true;
}

static bool parse_function(const char *text, svg_color *read) {
    double channels[3];
    if (svg_take_word(&text, "rgb(") || svg_take_word(&text, "rgba(")) {
        for (size_t i = 0; i < COUNT_OF(channels); i++) {
            if (!take_share(&text, 255, &channels[i])) {
                return false;
            }
        }
    } else if (!(svg_take_word(&text, "hsl(") || svg_take_word(&text, "hsla(")) ||
               !take_hsl(&text, channels)) {
        return false;
    }
    read->solid = (color){(uint8_t)lround(channels[0] * 255), (uint8_t)lround(channels[1] * 255),
                          (uint8_t)lround(channels[2] * 255), 255};
    text = svg_skip_gap(text);
    svg_take_word(&text, "/");
    take_share(&text, 1, &read->opacity);
    return svg_is(svg_skip_gap(text), ")");
}

bool svg_color_parse(const char *text, const char *current, svg_color *read) {
    if (svg_is(text, "currentcolor")) {
        text = current ? current : "black";
    }
    if (text[0] == '#') {
        return parse_hex(text + 1, read);
    }
    *read = (svg_color){.opacity = svg_is(text, "transparent") ? 0 : 1};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        if (svg_is(text, NAMED[i].name)) {
            read->solid = color_hex(NAMED[i].rgb);
            return true;
        }
    }
    return read->opacity == 0 || parse_function(text, read);
}
