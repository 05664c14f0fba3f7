#include "phrase.h"

#include "format.h"
#include "utf8.h"

#include <stdarg.h>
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
