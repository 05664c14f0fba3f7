// Speech services drop most signs or name them in English, so that "12 − 4" is heard as "12 4".
#ifndef SPOKEN_SIGNS_H
#define SPOKEN_SIGNS_H

#include "buffer.h"

// Adds `text` with its arithmetic in the words of the present language. A hyphen, a date, a time, a
// range and markup stay as they are. Each line is judged by itself.
void spoken_signs_write(const char *text, buffer *out);

#endif
