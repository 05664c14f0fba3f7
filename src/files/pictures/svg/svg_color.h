// Colours as CSS spells them.
#ifndef SVG_COLOR_H
#define SVG_COLOR_H

#include "buffer.h"
#include "color.h"

#include <stdbool.h>

typedef struct svg_color {
    color solid;
    double opacity;
    bool is_hex;
} svg_color;

// `current` is the text that currentColor stands for, or NULL for black.
bool svg_color_parse(const char *text, const char *current, svg_color *read);
// A blank and an attribute, without the opacity.
void svg_color_write(buffer *out, const char *name, svg_color written);

#endif
