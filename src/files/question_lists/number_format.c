#include "number_format.h"

#include "alloc.h"
#include "format_code.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

#define PLACES "0#?"

enum { MOST_DECIMALS = 30, MOST_CELL_BYTES = 1 << 17 }; // Excel's own limits

const char *number_format_built_in(int id) {
    // 14 and 22 follow the country of whoever opens the file, so they are given unmistakably.
    static const char *const codes[] = {[0] = "General",
                                        [1] = "0",
                                        [2] = "0.00",
                                        [3] = "#,##0",
                                        [4] = "#,##0.00",
                                        [5] = "$#,##0;($#,##0)",
                                        [6] = "$#,##0;($#,##0)",
                                        [7] = "$#,##0.00;($#,##0.00)",
                                        [8] = "$#,##0.00;($#,##0.00)",
                                        [9] = "0%",
                                        [10] = "0.00%",
                                        [11] = "0.00E+00",
                                        [12] = "# ?/?",
                                        [13] = "# ?\?/?\?",
                                        [14] = "yyyy-mm-dd",
                                        [15] = "d-mmm-yy",
                                        [16] = "d-mmm",
                                        [17] = "mmm-yy",
                                        [18] = "h:mm AM/PM",
                                        [19] = "h:mm:ss AM/PM",
                                        [20] = "h:mm",
                                        [21] = "h:mm:ss",
                                        [22] = "yyyy-mm-dd h:mm",
                                        [32] = "h:mm",
                                        [33] = "h:mm:ss",
                                        [37] = "#,##0;(#,##0)",
                                        [38] = "#,##0;(#,##0)",
                                        [39] = "#,##0.00;(#,##0.00)",
                                        [40] = "#,##0.00;(#,##0.00)",
                                        [41] = "#,##0;(#,##0);-",
                                        [42] = "$#,##0;$(#,##0);$-",
                                        [43] = "#,##0.00;(#,##0.00);-",
                                        [44] = "$#,##0.00;$(#,##0.00);$-",
                                        [45] = "mm:ss",
                                        [46] = "[h]:mm:ss",
                                        [47] = "mm:ss.0",
                                        [48] = "##0.0E+0",
                                        [49] = "@"};
    bool is_asian_date =
        (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58 && id != 55 && id != 56);
    id = is_asian_date ? 14 : id;
    return id >= 0 && id < (int)COUNT_OF(codes) && codes[id] ? codes[id] : "[?]";
}

static int count_of(const char *from, const char *to, const char *marks) {
    int count = 0;
    for (; from < to; from++) {
        count += strchr(marks, *from) != NULL;
    }
    return count;
}

// Ten digits hide what binary fractions add, as a spreadsheet does: 0.1 + 0.2 is 0.3.
static void add_general(buffer *out, double value) {
    if (value > 0 && value < 1e-4 && value >= 1e-9) {
        phrase small = phrase_of("%.10f", value);
        size_t length = strlen(small.text);
        while (small.text[length - 1] == '0') {
            length--;
        }
        buffer_add_bytes(out, small.text, length);
    } else {
        buffer_printf(out, "%.*G", value >= 1e9 ? 15 : 10, value);
    }
}

static void add_shown(buffer *out, const format_code *code, const char *from, const char *to) {
    buffer_add_bytes(out, code->text + (from - code->marks), (size_t)(to - from));
}

// The digits without a point or leading zeros, so that zero has none. A spreadsheet keeps fifteen
// and rounds halves up: 1.005 is a half, though the nearest double is below it.
static phrase digits_of(double value, int decimals) {
    enum { KEPT = 15 };
    phrase exact = phrase_of("%.*e", KEPT - 1, value);
    int spare = KEPT - 1 - decimals - (int)strtol(exact.text + KEPT + 2, NULL, 10);
    exact.text[1] = exact.text[0];
    long long number = strtoll(exact.text + 1, NULL, 10);
    if (spare > 0) {
        long long unit = llround(pow(10, fmin(spare, KEPT + 1)));
        number = (number + unit / 2) / unit;
    }
    return phrase_of("%.0lld%.*d", number, number && spare < 0 ? -spare : 0, 0);
}

// Fills the places from the right, between whatever else is there. The first takes all that is
// over.
static void add_whole(buffer *out, const format_code *code, const char *from, const char *to,
                      const char *digits, int count) {
    int places = count_of(from, to, PLACES);
    bool is_grouped = false;
    for (const char *at = from + 1; at + 1 < to; at++) {
        is_grouped |= *at == ',' && strchr(PLACES, at[-1]) && strchr(PLACES, at[1]);
    }
    int place = count > places ? count : places;
    for (const char *at = from; at < to; at++) {
        if (!strchr(PLACES, *at)) {
            add_shown(out, code, at,
                      at + (*at != ',' || at == from || !strchr(PLACES ",", at[-1])));
            continue;
        }
        for (places--; place > places; place--) {
            if (place <= count || *at == '0') {
                buffer_add_bytes(out, place > count ? "0" : digits + count - place, 1);
                buffer_add(out, is_grouped && place > 1 && place % 3 == 1 ? "," : "");
            }
        }
    }
    buffer_add_bytes(out, digits, (size_t)place); // ".00" has no place for them
}

// Returns whether any digit is more than zero.
static bool add_decimal(buffer *out, const format_code *code, const char *end, double value) {
    const char *point = code->marks + strcspn(code->marks, ".E");
    int decimals = count_of(point, end, PLACES);
    phrase digits = digits_of(value, decimals);
    int whole = (int)strlen(digits.text) - decimals;
    add_whole(out, code, code->marks, point, digits.text, whole > 0 ? whole : 0);
    int next = whole;
    for (const char *at = point; at < end; at++) {
        if (!strchr(PLACES, *at)) {
            add_shown(out, code, at, at + (*at != ','));
            continue;
        }
        if (*at == '0' || strpbrk(digits.text + (next > 0 ? next : 0), "123456789")) {
            buffer_add_bytes(out, next < 0 ? "0" : digits.text + next, 1);
        }
        next++;
    }
    return *digits.text;
}

// With several places before the point, as in "##0.0E+0", the power goes in steps of that many.
static void add_scientific(buffer *out, const format_code *code, const char *mark, double value) {
    const char *point = code->marks + strcspn(code->marks, ".E");
    int step = count_of(code->marks, point, PLACES);
    int decimals = count_of(point, mark, PLACES);
    int power = value > 0 ? (int)floor(floor(log10(value)) / step) * step : 0;
    if ((int)strlen(digits_of(value / pow(10, power), decimals).text) > step + decimals) {
        power += step;
    }
    add_decimal(out, code, mark, value / pow(10, power));
    const char *text = code->text + (mark - code->marks);
    buffer_printf(out, "%c%s", *text, power < 0 ? "-" : text[1] == '+' ? "+" : "");
    phrase digits = phrase_of("%d", abs(power));
    add_whole(out, code, mark + 2, mark + strlen(mark), digits.text, (int)strlen(digits.text));
}

// Excel stops at the last step of the continued fraction that fits, though a nearer one may exist.
static int denominator_of(double part, int most) {
    double below = 1;
    for (double before = 0; part > 1e-9;) {
        double term = floor(1 / part + 1e-9);
        double next = term * below + before;
        if (next > most) {
            break;
        }
        part = 1 / part - term;
        before = below;
        below = next;
    }
    return (int)below;
}

static bool add_fraction(buffer *out, const format_code *code, const char *slash, double value) {
    const char *marks = code->marks;
    const char *top = slash;
    while (top > marks && strchr(PLACES, top[-1])) {
        top--;
    }
    const char *gap = top;
    while (gap > marks && !strchr(PLACES, gap[-1])) {
        gap--;
    }
    size_t places = strspn(slash + 1, PLACES "123456789");
    long fixed = strtol(slash + 1, NULL, 10);
    if (top == slash || !places || places > (fixed ? 6 : 3) || strpbrk(marks, ".E") ||
        strpbrk(slash + 1 + places, PLACES) || value >= 1e9) {
        return false;
    }
    bool is_mixed = gap > marks;
    long long below =
        fixed ? fixed : denominator_of(value - floor(value), (int)pow(10, (double)places) - 1);
    long long above = llround(value * (double)below);
    bool has_part = !is_mixed || above % below;
    if (is_mixed) {
        phrase whole = phrase_of("%.*lld", !has_part, above / below);
        add_whole(out, code, marks, gap, whole.text, (int)strlen(whole.text));
        above %= below;
    }
    if (has_part) {
        bool follows_digit = out->length && strchr("0123456789", out->bytes[out->length - 1]);
        add_shown(out, code, is_mixed && !follows_digit ? top : gap, top);
        buffer_printf(out, "%0*lld/%0*lld", count_of(top, slash, "0"), above,
                      fixed ? 1 : count_of(slash, slash + 1 + places, "0"), below);
    }
    buffer_add(out, code->text + (slash + 1 + places - marks));
    return true;
}

// A per cent sign multiplies by a hundred, and a comma that ends the places divides by a thousand.
static double scaled(const char *marks, double value) {
    for (const char *at = marks; *at; at++) {
        value *= *at == '%' ? 100 : 1;
        size_t commas = strchr(PLACES, *at) ? strspn(at + 1, ",") : 0;
        if (commas && !strspn(at + 1 + commas, PLACES)) {
            value /= pow(1000, (double)commas);
        }
    }
    return value;
}

// Without its sign, which is also not shown when `*is_zero`.
static bool add_number(buffer *out, const format_code *code, double value, bool *is_zero) {
    const char *marks = code->marks;
    const char *end = marks + strlen(marks);
    const char *general = strpbrk(marks, "G@");
    const char *exponent = strchr(marks, 'E');
    const char *slash = strchr(marks, '/');
    const char *point = marks + strcspn(marks, ".E");
    bool has_places = strpbrk(marks, PLACES);
    value = scaled(marks, value);
    if (!isfinite(value) || count_of(point, end, PLACES) > MOST_DECIMALS) {
        return false;
    }
    if (general) {
        add_shown(out, code, marks, general);
        add_general(out, value);
        add_shown(out, code, general + 1, end);
        return !has_places;
    }
    if (!has_places) {
        add_shown(out, code, marks, end);
        *is_zero = !*marks;
    } else if (slash) {
        return add_fraction(out, code, slash, value);
    } else if (!exponent) {
        *is_zero = !add_decimal(out, code, end, value);
    } else if (count_of(marks, point, PLACES) && point - marks <= MOST_DECIMALS &&
               (value == 0 || value > 1e-200)) {
        add_scientific(out, code, exponent, value);
    } else {
        return false;
    }
    return true;
}

shown_number number_format_apply(const char *code, double value, bool counts_from_1904) {
    format_code section = format_code_for(code, value);
    buffer text = {0};
    shown_number shown = {.is_date = false};
    bool is_unsigned = false;
    bool is_time = strpbrk(section.marks, FORMAT_TIME_MARKS);
    shown.is_known =
        !section.is_unknown && isfinite(value) &&
        (is_time ? format_code_add_date(&text, &section, value, counts_from_1904, &shown.is_date)
                 : add_number(&text, &section, fabs(value), &is_unsigned));
    while (text.length && text.bytes[text.length - 1] == ' ') {
        text.bytes[--text.length] = '\0';
    }
    const char *start = buffer_text(&text) + strspn(buffer_text(&text), " ");
    bool has_minus = value < 0 && !section.has_own_sign && !is_unsigned;
    shown.text = phrase_of("%s%s", has_minus ? "-" : "", start);
    utf8_make_printable(shown.text.text);
    buffer_free(&text);
    return shown;
}

void number_format_add_text(buffer *out, const char *code, const char *text) {
    format_code section = format_code_for_text(code);
    for (size_t i = 0; section.marks[i] && out->length <= MOST_CELL_BYTES; i++) {
        bool is_own = strchr("@G", section.marks[i]);
        buffer_add_bytes(out, is_own ? text : section.text + i, is_own ? strlen(text) : 1);
    }
}
