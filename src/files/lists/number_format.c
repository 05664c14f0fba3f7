#include "number_format.h"

#include "alloc.h"
#include "format_code.h"
#include "utf8.h"

#include <math.h>
#include <string.h>

#define PLACES "0#?"

enum { DAYS_FROM_1900_TO_1904 = 1462, LAST_DAY = 2958465 };

const char *number_format_built_in(int id) {
    // 14 and 22 follow the country of whoever opens the file, so they are given unmistakably.
    static const char *const codes[] = {[1] = "0",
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
                                        [37] = "#,##0;(#,##0)",
                                        [38] = "#,##0;(#,##0)",
                                        [39] = "#,##0.00;(#,##0.00)",
                                        [40] = "#,##0.00;(#,##0.00)",
                                        [45] = "mm:ss",
                                        [46] = "[h]:mm:ss",
                                        [47] = "mm:ss",
                                        [48] = "0.0E+0"};
    bool is_asian_date = (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
    id = is_asian_date ? 14 : id;
    return id >= 0 && id < (int)COUNT_OF(codes) && codes[id] ? codes[id] : "General";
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

static void add_fraction(buffer *out, const char *from, const char *slash, double value) {
    bool is_mixed =
        memchr(from, ' ', (size_t)(slash - from)) || memchr(from, '\'', (size_t)(slash - from));
    double whole = is_mixed ? floor(value) : 0;
    double part = value - whole;
    int fixed = (int)fmin(strtod(slash + 1, NULL), 1e6);
    int most = (int)pow(10, fmin((double)strspn(slash + 1, PLACES), 3)) - 1;
    int below = fixed > 0 ? fixed : 1;
    for (int tried = 2; fixed <= 0 && tried <= most; tried++) {
        double best = fabs(part - round(part * below) / below);
        below = fabs(part - round(part * tried) / tried) < best - 1e-12 ? tried : below;
    }
    double above = round(part * below);
    if (is_mixed && (above == 0 || above == below)) {
        buffer_printf(out, "%.0f", whole + above / below);
        return;
    }
    if (whole > 0) {
        buffer_printf(out, "%.0f ", whole);
    }
    buffer_printf(out, "%.0f/%d", above, below);
}

// The marks from `from` to `to` are the places of the digits, and what is between them.
static void add_decimal(buffer *out, const char *from, const char *to, double value) {
    const char *exponent = memchr(from, 'e', (size_t)(to - from));
    const char *end = exponent ? exponent : to;
    const char *point = memchr(from, '.', (size_t)(end - from));
    point = point ? point : end;
    int decimals = (int)fmin(count_of(point, end, PLACES), 30);
    if (exponent) {
        int power = value > 0 ? (int)floor(log10(value)) : 0;
        buffer_printf(out, "%.*fE%+0*d", decimals, value / pow(10, power),
                      count_of(end, to, PLACES) + 1, power);
        return;
    }
    // A spreadsheet rounds halves up, and 1.005 is a half though the nearest double is below it.
    phrase digits = phrase_of("%.*f", decimals, value * (1 + 4e-16));
    size_t length = strlen(digits.text);
    for (int spare = decimals - count_of(point, end, "0");
         spare > 0 && digits.text[length - 1] == '0'; spare--) {
        length--;
    }
    int whole = (int)strcspn(digits.text, ".");
    int least = count_of(from, point, "0");
    bool is_grouped = count_of(from, point, ",");
    for (int place = value < 1 && *digits.text == '0' ? least
                     : whole > least                  ? whole
                                                      : least;
         place > 0; place--) {
        buffer_add_bytes(out, place > whole ? "0" : digits.text + whole - place, 1);
        buffer_add(out, is_grouped && place > 1 && place % 3 == 1 ? "," : "");
    }
    buffer_add_bytes(out, digits.text + whole, length - (size_t)whole);
}

static void add_number(buffer *out, const format_code *code, double value) {
    const char *marks = code->marks;
    const char *general = strstr(marks, "general");
    const char *from = general ? general : marks + strcspn(marks, PLACES ".@");
    const char *to = general ? general + strlen("general") : from;
    for (const char *at = from; *at && !general; at++) {
        to = strchr(PLACES "@123456789", *at) ? at + 1 : to;
    }
    const char *slash = memchr(from, '/', (size_t)(to - from));
    value *= pow(100, count_of(marks, marks + strlen(marks), "%"));
    buffer_add_bytes(out, code->text, (size_t)(from - marks));
    if (general || !*marks || *from == '@' || !(value < 1e30)) {
        add_general(out, value);
    } else if (slash) {
        add_fraction(out, from, slash, value);
    } else if (to > from) {
        add_decimal(out, from, to, value);
    }
    buffer_add(out, code->text + (to - marks));
}

shown_number number_format_apply(const char *code, double value, bool counts_from_1904) {
    format_code section = format_code_for(code, value);
    buffer text = {0};
    shown_number shown = {.is_date = false};
    bool is_time = strpbrk(section.marks, "ymdhs");
    if (is_time && value >= 0 && value < LAST_DAY) {
        bool is_shifted = counts_from_1904 && !section.counts_all_hours;
        shown.is_date = format_code_add_date(&text, &section,
                                             value + (is_shifted ? DAYS_FROM_1900_TO_1904 : 0));
    } else {
        section = is_time ? (format_code){0} : section;
        buffer_add(&text, value < 0 && !section.has_own_sign ? "-" : "");
        add_number(&text, &section, fabs(value));
    }
    shown.text = phrase_of("%s", buffer_text(&text));
    utf8_make_printable(shown.text.text);
    buffer_free(&text);
    return shown;
}
