// From the bytes that editors and spreadsheets save to plain UTF-8.
#ifndef ENCODING_H
#define ENCODING_H

#include "buffer.h"
#include "problem.h"

#include <stdint.h>

// Takes UTF-8, UTF-16 with a byte order mark, or else Windows-1252. In `text` every line ends in
// "\n" but perhaps the last, no-break spaces are plain ones, and there are no zero bytes. It is to
// be freed even after a failure. `file` is only for the problem.
bool encoding_decode(const char *file, const buffer *bytes, buffer *text, problem *why);
// Whether decoding would change the letter or drop it.
bool encoding_alters(uint32_t letter);

#endif
