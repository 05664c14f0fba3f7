#include "format_code.h"

#include <math.h>
#include <string.h>

static void add_bytes(format_code *to, const char *bytes, size_t count, bool quoted) {
    size_t length = strlen(to->text);
    for (size_t i = 0; i < count && length + 1 < FORMAT_CODE_BYTES; i++, length++) {
        to->text[length] = bytes[i];
        to->marks[length] = (char)(quoted                               ? '\''
                                   : bytes[i] >= 'A' && bytes[i] <= 'Z' ? bytes[i] | ' '
                                                                        : bytes[i]);
    }
}

// Reads up to the next ";", and returns where that is.
static const char *read_section(const char *code, format_code *to) {
    *to = (format_code){0};
    while (*code && *code != ';') {
        char mark = *code++;
        size_t length = mark == '"' ? strcspn(code, "\"") : mark == '[' ? strcspn(code, "]") : 0;
        if (mark == '"') {
            add_bytes(to, code, length, true);
        } else if (mark == '[' && *code == '$') {
            add_bytes(to, code + 1, strcspn(code + 1, "-]"), true); // "[$€-407]"
        } else if (mark == '[' && (*code | ' ') == 'h') {
            add_bytes(to, code, length, false);
            to->counts_all_hours = true;
        } else if (mark == '\\' && *code) {
            add_bytes(to, code, 1, true);
        } else if (!strchr("[_*\\", mark)) {
            add_bytes(to, &mark, 1, false);
        }
        code += length;
        code += *code && strchr("\"[_*\\", mark);
        while (strchr("_*", mark) && (*code & 0xC0) == 0x80) {
            code++;
        }
    }
    return code;
}

format_code format_code_for(const char *code, double value) {
    format_code sections[3];
    int count = 0;
    if (strlen(code) >= FORMAT_CODE_BYTES) {
        code = "";
    }
    do {
        code = read_section(code, &sections[count++]);
    } while (count < 3 && *code++);
    int wanted = value < 0 ? 1 : value == 0 ? 2 : 0;
    int chosen = wanted < count && !strchr(sections[wanted].marks, '@') ? wanted : 0;
    sections[chosen].has_own_sign = chosen == 1;
    return sections[chosen];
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
static bool is_minutes(const char *marks, size_t at, char previous) {
    const char *next = strpbrk(marks + at, "ydhs");
    return previous == 'h' || (next && *next == 's');
}

bool format_code_add_date(buffer *out, const format_code *code, double days) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const weekdays[] = {"Saturday",  "Sunday",   "Monday", "Tuesday",
                                           "Wednesday", "Thursday", "Friday"};
    enum { DAY_SECONDS = 86400 };
    long long all_seconds = llround(days * DAY_SECONDS);
    int serial = (int)(all_seconds / DAY_SECONDS);
    int seconds = (int)(all_seconds % DAY_SECONDS);
    int hour = seconds / 3600 + (code->counts_all_hours ? serial * 24 : 0);
    calendar_day date = day_of(serial);
    const char *marks = code->marks;
    bool has_date = false;
    char previous = '\0';
    for (size_t at = 0, run; marks[at]; at += run) {
        char mark = marks[at];
        run = strchr("ymdhs", mark) ? strspn(marks + at, (char[]){mark, '\0'}) : 1;
        int width = run > 1 ? 2 : 1;
        if (strncmp(marks + at, "am/pm", 5) == 0) {
            buffer_add(out, hour < 12 ? "AM" : "PM");
            run = 5;
        } else if (mark == 'h') {
            buffer_printf(out, "%0*d", width, strstr(marks, "am/pm") ? (hour + 11) % 12 + 1 : hour);
        } else if (mark == 's' || (mark == 'm' && run < 3 && is_minutes(marks, at, previous))) {
            buffer_printf(out, "%0*d", width, mark == 's' ? seconds % 60 : seconds / 60 % 60);
        } else if (mark == 'y') {
            buffer_printf(out, "%02d", run > 2 ? date.year : date.year % 100);
        } else if (mark != 'm' && mark != 'd') {
            buffer_add_bytes(out, code->text + at, 1);
            continue;
        } else if (run > 2) {
            buffer_printf(out, run == 3 ? "%.3s" : "%s",
                          mark == 'm' ? months[date.month] : weekdays[serial % 7]);
        } else {
            buffer_printf(out, "%0*d", width, mark == 'm' ? date.month + 1 : date.day);
        }
        has_date |= mark == 'd' || mark == 'y';
        previous = mark;
    }
    return has_date;
}
