#include "phrase.h"

#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>

const char *tr(const char *english) {
    return english;
}

const char *tr_plural(const char *one, const char *several, long long count) {
    return count == 1 ? one : several;
}

const char *tr_in(const char *context, const char *english) {
    (void)context;
    return english;
}

phrase phrase_of(const char *format, ...) {
    phrase result;
    va_list values;
    va_start(values, format);
    vsnprintf(result.text, sizeof result.text, format, values);
    va_end(values);
    utf8_drop_broken_end(result.text);
    return result;
}
