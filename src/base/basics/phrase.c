#include "phrase.h"

#include "utf8.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// Of the format's own words. One without a space is no sentence, and may be a file's name.
static reading_direction direction_of_sentence(const char *format) {
    if (*format != '%' || !strchr(format, ' ')) {
        return READS_EITHER_WAY;
    }
    reading_direction found = READS_EITHER_WAY;
    while (*format && found == READS_EITHER_WAY) {
        if (*format == '%') {
            format += 1 + strcspn(format + 1, "%cdefgisuxX");
            format += *format != '\0';
        } else {
            char letter[UTF8_MAX_BYTES + 1] = "";
            const char *start = format;
            utf8_next(&format);
            found = utf8_direction(memcpy(letter, start, (size_t)(format - start)));
        }
    }
    return found;
}

phrase phrase_of(const char *format, ...) {
    phrase result;
    va_list values;
    va_start(values, format);
    format_text(result.text, sizeof result.text, format, values);
    va_end(values);
    reading_direction own = direction_of_sentence(format);
    const char *mark = own ? utf8_direction_mark(result.text, own) : "";
    if (*mark) {
        phrase unmarked = result;
        snprintf(result.text, sizeof result.text, "%s%.1020s", mark, unmarked.text);
    }
    utf8_drop_broken_end(result.text);
    return result;
}

// The formats that are passed on below were checked where they were written.
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

enum { MOST_VALUES = 9 };

typedef enum value_kind { UNUSED, INT, LONG, LONG_LONG, SIZE, DOUBLE, TEXT } value_kind;

typedef struct numbered_value {
    value_kind kind;
    union {
        int as_int;
        long as_long;
        long long as_long_long;
        size_t as_size;
        double as_double;
        const char *as_text;
    };
} numbered_value;

typedef struct conversion {
    int index;
    value_kind kind;
    size_t length;  // in the format; 0 when no numbered conversion begins there
    char plain[16]; // without its number
} conversion;

static value_kind kind_of(const char *plain, char letter) {
    return letter == 's'           ? TEXT
           : strchr("efg", letter) ? DOUBLE
           : strstr(plain, "ll")   ? LONG_LONG
           : strchr(plain, 'l')    ? LONG
           : strchr(plain, 'z')    ? SIZE
                                   : INT;
}

static conversion conversion_at(const char *at) {
    conversion found = {.plain = "%"};
    if (at[0] != '%' || at[1] < '1' || at[1] > '9' || at[2] != '$') {
        return found;
    }
    const char *rest = at + strlen("%1$");
    size_t flags = strspn(rest, "-+ #.0123456789lz");
    if (rest[flags] && strchr("cdefgisuxX", rest[flags]) && flags + 2 < sizeof found.plain) {
        memcpy(found.plain + 1, rest, flags + 1);
        found.index = at[1] - '1';
        found.kind = kind_of(found.plain, rest[flags]);
        found.length = (size_t)(rest - at) + flags + 1;
    }
    return found;
}

static bool is_percent_sign(const char *at) {
    return at[0] == '%' && at[1] == '%';
}

// Returns whether any value is numbered.
static bool find_kinds(const char *format, numbered_value *numbered) {
    bool any = false;
    for (const char *at = strchr(format, '%'); at; at = strchr(at + 1 + is_percent_sign(at), '%')) {
        conversion found = conversion_at(at);
        if (found.length) {
            numbered[found.index].kind = found.kind;
            any = true;
        }
    }
    return any;
}

// Returns how many it took. It cannot step over one whose kind is unknown.
static int take_values(numbered_value *numbered, va_list values) {
    for (int i = 0; i < MOST_VALUES; i++) {
        switch (numbered[i].kind) {
        case UNUSED: return i;
        case INT: numbered[i].as_int = va_arg(values, int); break;
        case LONG: numbered[i].as_long = va_arg(values, long); break;
        case LONG_LONG: numbered[i].as_long_long = va_arg(values, long long); break;
        case SIZE: numbered[i].as_size = va_arg(values, size_t); break;
        case DOUBLE: numbered[i].as_double = va_arg(values, double); break;
        case TEXT: numbered[i].as_text = va_arg(values, const char *); break;
        }
    }
    return MOST_VALUES;
}

static int write_value(char *text, size_t size, const char *plain, const numbered_value *value) {
    switch (value->kind) {
    case LONG: return snprintf(text, size, plain, value->as_long);
    case LONG_LONG: return snprintf(text, size, plain, value->as_long_long);
    case SIZE: return snprintf(text, size, plain, value->as_size);
    case DOUBLE: return snprintf(text, size, plain, value->as_double);
    case TEXT: return snprintf(text, size, plain, value->as_text);
    default: return snprintf(text, size, plain, value->as_int);
    }
}

int format_text(char *text, size_t size, const char *format, va_list values) {
    numbered_value numbered[MOST_VALUES] = {{UNUSED, {0}}};
    if (!strchr(format, '$') || !find_kinds(format, numbered)) {
        return vsnprintf(text, size, format, values);
    }
    int count = take_values(numbered, values);
    size_t used = 0;
    while (*format) {
        char *end = used < size ? text + used : NULL;
        size_t room = used < size ? size - used : 0;
        conversion found = conversion_at(format);
        if (found.length && found.index < count && found.kind == numbered[found.index].kind) {
            used += (size_t)write_value(end, room, found.plain, &numbered[found.index]);
            format += found.length;
        } else {
            used += (size_t)snprintf(end, room, "%c", *format);
            format += 1 + is_percent_sign(format);
        }
    }
    return (int)used;
}
