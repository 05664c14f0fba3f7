// The words that people see.
#ifndef PHRASE_H
#define PHRASE_H

#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#define PASSES_FORMAT __attribute__((format_arg(1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#define PASSES_FORMAT __attribute__((format_arg(1)))
#else
#define PRINTF_LIKE(index)
#define PASSES_FORMAT
#endif

// Every sentence goes through here whole, so that a translation has one place to plug in.
PASSES_FORMAT const char *tr(const char *english);

// A short text that is passed by value, so nobody has to free it.
typedef struct phrase {
    char text[1024];
} phrase;

// What does not fit is cut between letters.
PRINTF_LIKE(1) phrase phrase_of(const char *format, ...);

#endif
