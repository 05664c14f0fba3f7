// From the bytes that editors and spreadsheets save to plain UTF-8.
#ifndef ENCODING_H
#define ENCODING_H

#include "buffer.h"
#include "problem.h"

#include <stdint.h>

typedef enum encoding {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_WINDOWS_1252
} encoding;

// UTF-16 needs its byte order mark. What is neither that nor UTF-8 is taken for Windows-1252.
encoding encoding_of(const buffer *bytes);
// Fills the empty `text`, in which every line ends in "\n" but perhaps the last, no-break spaces
// are plain ones, and there are no zero bytes. It is to be freed even after a failure. `file` is
// only for the problem.
bool encoding_decode(const char *file, const buffer *bytes, buffer *text, problem *why);
// The same, but what is not Unicode is in the code page that Excel uses for the person's language.
bool encoding_decode_local(const char *file, const buffer *bytes, buffer *text, problem *why);
// "Windows-1251".
const char *encoding_local_name(void);
// Whether decoding would change the letter or drop it.
bool encoding_alters(uint32_t letter);

#endif
