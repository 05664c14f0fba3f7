// A theme's pictures, checked before any decoder sees them.
#ifndef THEME_IMAGE_H
#define THEME_IMAGE_H

#include "svg.h"

#define THEME_IMAGE_MOST_SIDE 8192
#define THEME_IMAGE_MOST_BYTES ((size_t)16 << 20)

typedef struct theme_image {
    bool is_svg;
    float width, height; // an SVG's units, or a PNG's pixels
    svg_drawing svg;
} theme_image;

// `path` is only for problems. On success the caller frees `checked->svg`.
bool theme_image_check(const char *path, const buffer *bytes, theme_image *checked, problem *why);

#endif
