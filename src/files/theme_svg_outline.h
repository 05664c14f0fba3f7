// Numbers in SVG, and how much drawing a path's outline makes.
#ifndef THEME_SVG_OUTLINE_H
#define THEME_SVG_OUTLINE_H

#include <stdbool.h>

// In the shape's own units. The estimates err on the large side.
typedef struct svg_outline {
    double largest; // of its coordinates
    double extent;  // its width or its height, whichever is more
    double length;
    int numbers; // and commands
} svg_outline;

// Steps over blanks and commas.
const char *svg_skip_gap(const char *at);
// Steps over a gap and a number, whatever the locale. False when no number is there.
bool svg_read_number(const char **text, double *number);
// Adds path data, or a bare list of points, to the outline. False when the text is neither.
bool svg_outline_measure(const char *text, svg_outline *outline);

#endif
