#include "format_code.h"

#include "alloc.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { MOST_SECTIONS = 4 };

typedef struct section {
    format_code code;
    char comparison[3]; // of a condition such as "[<=100]"
    double bound;
} section;

static char lowered(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter | ' ' : letter);
}

static bool begins_with(const char *text, const char *start) {
    while (*start && lowered(*text) == *start) {
        text++;
        start++;
    }
    return !*start;
}

// No section is longer than the code that it was read from.
static void add_bytes(format_code *to, const char *bytes, size_t count, char mark) {
    size_t length = strlen(to->text);
    memcpy(to->text + length, bytes, count);
    memset(to->marks + length, mark, count);
}

// "€-407": a currency, and then a number whose bytes are the numerals, calendar and language.
static void read_locale(format_code *to, const char *inside) {
    enum { ENGLISH = 9, LANGUAGE_BITS = 0x3FF };
    size_t length = strcspn(inside, "-]");
    add_bytes(to, inside, length, '\'');
    const char *tag = inside + length + 1;
    if (inside[length] != '-' || begins_with(tag, "x-")) {
        return;
    }
    char *end;
    unsigned long number = strtoul(tag, &end, 16);
    if (*end == ']') {
        to->is_foreign = number & LANGUAGE_BITS && (number & LANGUAGE_BITS) != ENGLISH;
        to->is_unknown |= (number >> 16 & 0xFF) > 1 || number >> 24 > 1;
    } else {
        to->is_foreign = !begins_with(tag, "en");
        to->is_unknown |= tag[strcspn(tag, ",]")] == ',';
    }
}

static void read_brackets(section *to, const char *inside, size_t length) {
    static const char *const colours[] = {"black", "blue",  "cyan",   "green", "magenta",
                                          "red",   "white", "yellow", "color"};
    size_t signs = strspn(inside, "<=>");
    char first = lowered(*inside);
    if (first == '$') {
        read_locale(&to->code, inside + 1);
    } else if (signs == 1 || signs == 2) {
        memcpy(to->comparison, inside, signs);
        to->bound = strtod(inside + signs, NULL);
    } else if (length && strchr("hms", first) && lowered(inside[length - 1]) == first) {
        add_bytes(&to->code, inside, length, (char)(first & ~' '));
    } else {
        bool is_colour = false;
        for (size_t i = 0; i < COUNT_OF(colours); i++) {
            is_colour |= begins_with(inside, colours[i]);
        }
        to->code.is_unknown |= !is_colour;
    }
}

// Returns how many bytes it took.
static size_t read_mark(format_code *to, const char *code) {
    static const struct {
        const char *word;
        char mark;
    } words[] = {{"general", 'G'}, {"am/pm", 'P'}, {"a/p", 'Q'}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (begins_with(code, words[i].word)) {
            add_bytes(to, code, 1, words[i].mark);
            return strlen(words[i].word);
        }
    }
    char mark = lowered(*code);
    if (mark == 'e' && (code[1] == '+' || code[1] == '-')) {
        add_bytes(to, code, 2, 'E');
        return 2;
    }
    // Eras, and the days and half days of East Asia.
    to->is_unknown |= strchr("abegn", mark) || begins_with(code, "上午/");
    add_bytes(to, code, 1, (char)(strchr("0123456789#?.,%/@ymdhs", mark) ? mark : '\''));
    return 1;
}

// Reads up to the next ";", and returns where that is.
static const char *read_section(const char *code, section *to) {
    *to = (section){0};
    while (*code && *code != ';') {
        char mark = *code;
        if (mark == '"' || mark == '[') {
            size_t length = strcspn(++code, mark == '"' ? "\"" : "]");
            if (mark == '"') {
                add_bytes(&to->code, code, length, '\'');
            } else {
                read_brackets(to, code, length);
            }
            code += length + (code[length] != '\0');
        } else if (strchr("\\_*", mark) && code[1]) {
            size_t length = 1;
            for (code++; (code[length] & 0xC0) == 0x80;) {
                length++;
            }
            // "_" leaves a gap as wide as the character, and "*" fills the cell with it.
            add_bytes(&to->code, mark == '_' ? " " : code, mark == '\\' ? length : mark == '_',
                      '\'');
            code += length;
        } else {
            code += read_mark(&to->code, code);
        }
    }
    return code;
}

// Returns how many are for numbers. The one for text comes after them.
static int read_sections(const char *code, section sections[MOST_SECTIONS + 1]) {
    int count = 0;
    code = strlen(code) >= FORMAT_CODE_BYTES ? "[?]" : *code ? code : "General";
    do {
        code = read_section(code, &sections[count++]);
    } while (count < MOST_SECTIONS && *code++);
    if (count == MOST_SECTIONS || strchr(sections[count - 1].code.marks, '@')) {
        return count - 1;
    }
    read_section("@", &sections[count]);
    return count;
}

format_code format_code_for_text(const char *code) {
    section sections[MOST_SECTIONS + 1];
    return sections[read_sections(code, sections)].code;
}

format_code format_code_for(const char *code, double value) {
    section sections[MOST_SECTIONS + 1];
    int count = read_sections(code, sections);
    if (!count) {
        return (format_code){.text = "G", .marks = "G"};
    }
    bool has_conditions = *sections[0].comparison || (count > 1 && *sections[1].comparison);
    for (int i = 0; i < count; i++) {
        section *tried = &sections[i];
        const char *signs = *tried->comparison ? tried->comparison
                            : i == count - 1   ? "<=>"
                            : i == 1           ? "<"
                            : count == 2       ? ">="
                                               : ">";
        if (strchr(signs, value < tried->bound ? '<' : value > tried->bound ? '>' : '=')) {
            tried->code.has_own_sign =
                has_conditions ? strcmp(signs, "<") == 0 && tried->bound == 0 : i == 1;
            // Spreadsheets disagree on whether other conditions keep the minus.
            tried->code.is_unknown |= has_conditions && value < 0 && !tried->code.has_own_sign;
            return tried->code;
        }
    }
    return (format_code){.is_unknown = true};
}

typedef struct calendar_day {
    int year, month, day; // the month counts from 0
} calendar_day;

// Spreadsheets count 29 February 1900, which there was not.
static bool is_leap(int year) {
    return year == 1900 || (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

static calendar_day day_of(int serial) {
    calendar_day at = {1900, 0, serial};
    while (at.day > 365 + is_leap(at.year)) {
        at.day -= 365 + is_leap(at.year++);
    }
    const int lengths[] = {31, 28 + is_leap(at.year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    while (at.month < 11 && at.day > lengths[at.month]) {
        at.day -= lengths[at.month++];
    }
    return at;
}

// "m" is minutes after hours or before seconds.
static bool is_minutes(const char *after, char previous) {
    const char *next = strpbrk(after, "ymdhsS");
    return lowered(previous) == 'h' || (next && lowered(*next) == 's');
}

static void add_day_part(buffer *out, char mark, int run, int serial) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const weekdays[] = {"Saturday",  "Sunday",   "Monday", "Tuesday",
                                           "Wednesday", "Thursday", "Friday"};
    calendar_day date = day_of(serial);
    if (mark == 'y') {
        buffer_printf(out, "%02d", run > 2 ? date.year : date.year % 100);
    } else if (run > 2) {
        int letters = run == 3 ? 3 : run == 5 && mark == 'm' ? 1 : INT8_MAX;
        buffer_printf(out, "%.*s", letters,
                      mark == 'm' ? months[date.month] : weekdays[serial % 7]);
    } else {
        buffer_printf(out, "%0*d", run, mark == 'm' ? date.month + 1 : date.day);
    }
}

static long long clock_part(char mark, long long seconds, bool has_halves) {
    switch (mark) {
    case 'H': return seconds / 3600;
    case 'M': return seconds / 60;
    case 'S': return seconds;
    case 'h': return has_halves ? (seconds / 3600 + 11) % 12 + 1 : seconds / 3600 % 24;
    case 'm': return seconds / 60 % 60;
    default: return seconds % 60;
    }
}

bool format_code_add_date(buffer *out, const format_code *code, double days, bool counts_from_1904,
                          bool *has_date) {
    enum { DAY_SECONDS = 86400, DAYS_FROM_1900_TO_1904 = 1462, DAYS = 2958466, MOST_DECIMALS = 3 };
    const char *marks = code->marks;
    const char *point = strstr(marks, ".0");
    int decimals = point ? (int)strspn(point + 1, "0") : 0;
    if (days < 0 || days >= DAYS || decimals > MOST_DECIMALS || strpbrk(marks, "#?%@GE")) {
        return false;
    }
    long long per_second = llround(pow(10, decimals));
    long long ticks = llround(days * DAY_SECONDS * (double)per_second);
    long long seconds = ticks / per_second;
    int serial = (int)(seconds / DAY_SECONDS) + (counts_from_1904 ? DAYS_FROM_1900_TO_1904 : 0);
    bool is_afternoon = seconds % DAY_SECONDS >= DAY_SECONDS / 2;
    char previous = '\0';
    for (int at = 0, run; marks[at]; at += run) {
        char mark = marks[at];
        bool is_time = strchr(FORMAT_TIME_MARKS, mark);
        run = is_time ? (int)strspn(marks + at, (char[]){mark, '\0'}) : 1;
        if (marks + at == point) {
            buffer_printf(out, ".%0*lld", decimals, ticks % per_second);
            run += decimals;
        } else if (!is_time) {
            buffer_add_bytes(out, code->text + at, 1);
        } else if (mark == 'P') {
            buffer_add(out, is_afternoon ? "PM" : "AM");
        } else if (mark == 'Q') {
            buffer_printf(out, "%c", code->text[at] + (is_afternoon ? 'p' - 'a' : 0));
        } else if (strchr("hsHMS", mark) ||
                   (mark == 'm' && run < 3 && is_minutes(marks + at + run, previous))) {
            buffer_printf(out, "%0*lld", run > 1 ? 2 : 1,
                          clock_part(mark, seconds, strpbrk(marks, "PQ")));
        } else if (mark != 'y' && run > 2 && code->is_foreign) {
            return false;
        } else {
            add_day_part(out, mark, run, serial);
            *has_date = true;
        }
        previous = (char)(is_time ? mark : previous);
    }
    return true;
}
