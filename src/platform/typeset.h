// Turns one line of text into placed glyphs: each letter gets a typeface that has it, runs of mixed
// direction are put in the order they are seen, and each run is shaped for its script.
#ifndef TYPESET_H
#define TYPESET_H

#include "fallback.h"

typedef struct placed_glyph {
    typeface *face;
    uint32_t glyph; // 0 when no font has the letter
    point at;       // in ems from the left end of the baseline, with y upwards
} placed_glyph;

typedef struct typeset_line {
    placed_glyph *glyphs; // from left to right
    size_t count, capacity;
    float width; // in ems, with any ink that overhangs either end
} typeset_line;

// Sets the first `length` bytes of the text. The caller frees `glyphs`.
typeset_line typeset(typeface *main_face, fallback *spares, const char *text, size_t length);

#endif
