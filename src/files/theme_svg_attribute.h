// Checking the attributes of one SVG element. Problems from here have no file or line.
#ifndef THEME_SVG_ATTRIBUTE_H
#define THEME_SVG_ATTRIBUTE_H

#include "buffer.h"
#include "problem.h"
#include "theme_svg_outline.h"

#include <stdint.h>

#define SVG_BLANKS " \t\r\n"

// What the attributes amount to. The first four fields are handed down to children.
typedef struct svg_measures {
    double scale; // the most that the transforms enlarge anything
    double stroke_width;
    bool gradient_fill, gradient_stroke;
    svg_outline outline;
    double shift; // the furthest that a transform moves things, in the picture's units

    uint64_t id, link; // hashes; 0 for none
} svg_measures;

// Adds the attribute to `out`, unless it has no bearing on the drawing. May change `value`.
bool svg_attribute_copy(const char *name, char *value, svg_measures *measures, buffer *out,
                        problem *why);

#endif
