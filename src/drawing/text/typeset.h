// Does for one line of text what SDL2_ttf leaves to its caller: gives each letter a typeface that
// has it, parts the line where the script or direction changes, and puts the parts in the order
// that they are seen.
#ifndef TYPESET_H
#define TYPESET_H

#include "typeface.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct typeset_line {
    text_run *runs; // from left to right
    size_t count, capacity;
} typeset_line;

// Sets the first `length` bytes of the text.
typeset_line typeset(typeface *main_face, fallback *spares, const char *text, size_t length);
// The same with a font's own typefaces.
struct font;
typeset_line font_typeset(struct font *face, const char *text);
void typeset_line_free(typeset_line *spent);

// Where text may be parted. This is the little of Unicode's segmentation that names and labels
// need.
// Whether `letter` belongs with the one before it, as an accent or half of a conjunct does.
bool letters_are_joined(uint32_t before, uint32_t letter);
// Whether a line may end between the two.
bool letters_allow_break(uint32_t before, uint32_t letter);
// Whether the letter only steers its neighbours, and has no picture of its own.
bool letters_is_invisible(uint32_t letter);
// The length in bytes of the first letter and all that is joined to it. 0 at the end of the text.
size_t letters_cluster_length(const char *text);
// Whether a letter and those joined to it ask to be shown as a picture.
bool letters_are_emoji(const uint32_t *letters, int count);

#endif
