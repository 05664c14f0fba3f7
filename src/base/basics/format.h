// vsnprintf for translated formats, which may take their values in another order, as in
// "%2$s %1$d". The C library of Windows cannot do that.
#ifndef FORMAT_H
#define FORMAT_H

#include <stdarg.h>
#include <stddef.h>

// A format that numbers its values may have up to nine, and no `*`.
int format_text(char *text, size_t size, const char *format, va_list values);

#endif
