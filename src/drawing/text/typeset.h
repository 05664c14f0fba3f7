// Does for one line of text what SDL2_ttf leaves to its caller: gives each letter a typeface that
// has it, parts the line where the script or direction changes, and puts the parts in the order
// that they are seen.
#ifndef TYPESET_H
#define TYPESET_H

#include "typeface.h"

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

#endif
