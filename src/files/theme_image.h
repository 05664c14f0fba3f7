// A theme's pictures, checked before any decoder sees them.
#ifndef THEME_IMAGE_H
#define THEME_IMAGE_H

#include "buffer.h"
#include "problem.h"

#define THEME_IMAGE_MOST_SIDE 8192
#define THEME_IMAGE_MOST_BYTES ((size_t)16 << 20)

typedef struct theme_image {
    bool is_svg;
    float left, top, width, height; // an SVG's viewBox, or a PNG's pixels
    // A PNG file as it was. An SVG is written afresh as one <g> element with only what was checked,
    // so that the decoder cannot read it differently. Its colours are in the form "#rrggbb".
    buffer bytes;
} theme_image;

// `path` is only for problems. On success the caller frees `checked->bytes`.
bool theme_image_check(const char *path, const buffer *bytes, theme_image *checked, problem *why);

#endif
