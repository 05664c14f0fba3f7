// A line of text as glyphs of font files, for a page that embeds its fonts. Lengths are in ems.
// Any thread may call this.
#ifndef GLYPHS_H
#define GLYPHS_H

#include "buffer.h"
#include "font.h"

struct FT_FaceRec_;

typedef struct glyph {
    unsigned index;
    point at; // from the run's left end, on the baseline
    // Of the run's text that it stands for, with the glyphs after it that have -1.
    int bytes;
} glyph;

typedef struct glyph_run {
    struct FT_FaceRec_ *outlines; // lasts as long as the program; NULL for emoji
    image *picture;               // of emoji, or NULL
    float width;
    bool stacked; // a fraction: its glyphs are FRACTION_SIZE, and it wants a bar
    buffer text;  // in the order of the glyphs, which is from left to right
    glyph *glyphs;
    size_t count;
} glyph_run;

typedef struct glyph_line {
    glyph_run *runs; // from left to right
    size_t count;
    float width;
} glyph_line;

glyph_line glyphs_shape(font *face, const char *text);
void glyph_line_free(glyph_line *spent);

#endif
