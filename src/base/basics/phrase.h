// The words that people see.
#ifndef PHRASE_H
#define PHRASE_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(index) __attribute__((format(gnu_printf, index, (index) + 1)))
#define PASSES_FORMAT(index) __attribute__((format_arg(index)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#define PASSES_FORMAT(index) __attribute__((format_arg(index)))
#else
#define PRINTF_LIKE(index)
#define PASSES_FORMAT(index)
#endif

// Every sentence goes through one of these whole, as a literal, so that it can be extracted and a
// translation has one place to plug in.
PASSES_FORMAT(1) const char *tr(const char *english);
// For a sentence that agrees with a count. Both forms take the same values.
PASSES_FORMAT(1)
PASSES_FORMAT(2) const char *tr_plural(const char *one, const char *several, long long count);
// For a word that means different things in different places; `context` tells a translator which.
PASSES_FORMAT(2) const char *tr_in(const char *context, const char *english);
// Marks a sentence in a table, which goes through tr when it is shown.
#define TR_LATER(english) english

// A short text that is passed by value, so nobody has to free it.
typedef struct phrase {
    char text[1024];
} phrase;

// What does not fit is cut between letters. A sentence that begins with a name in a script of the
// other direction gets an invisible mark, which keeps it reading its own way.
PRINTF_LIKE(1) phrase phrase_of(const char *format, ...);

// vsnprintf for translated formats, which may take their values in another order, as in
// "%2$s %1$d". The C library of Windows cannot do that.
// A format that numbers its values may have up to nine, and no `*`.
int format_text(char *text, size_t size, const char *format, va_list values);

#endif
