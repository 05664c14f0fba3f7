// UTF-8, which is how all text is held. A "letter" here is one code point.
#ifndef UTF8_H
#define UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_MAX_BYTES 4
#define UTF8_INVALID UINT32_C(0xFFFFFFFF)

// Reads one letter and steps over it. At the end it gives 0 and stays; at a byte that begins no
// letter it gives UTF8_INVALID and steps over that byte.
uint32_t utf8_next(const char **text);
// Returns how many bytes it wrote.
size_t utf8_encode(uint32_t letter, char bytes[UTF8_MAX_BYTES]);
size_t utf8_length(const char *text);
bool utf8_is_valid(const char *text);
// Whether a terminal or a line-based file would act on the letter, not show it.
bool utf8_is_control(uint32_t letter);
bool utf8_is_no_break_space(uint32_t letter);
// The value of a decimal digit of any script, or -1.
int utf8_digit(uint32_t letter);
// The same in every locale.
uint32_t utf8_lower(uint32_t letter);

typedef enum reading_direction {
    READS_EITHER_WAY,
    READS_RIGHTWARDS,
    READS_LEFTWARDS
} reading_direction;

// That of the first letter that has one, which is how Unicode gives a paragraph its direction.
reading_direction utf8_direction(const char *text);
// The invisible letter to put before `text` so that it reads that way; empty if it already does.
const char *utf8_direction_mark(const char *text, reading_direction wanted);

// Copies what fits in `size` bytes, cutting between letters.
void utf8_copy(char *to, size_t size, const char *from);
// Removes a letter that was cut in the middle.
void utf8_drop_broken_end(char *text);
// Turns control characters into spaces and broken bytes into question marks.
void utf8_make_printable(char *text);

#endif
