// The pictures of a theme or a board, checked before any decoder sees them.
#ifndef THEME_IMAGE_H
#define THEME_IMAGE_H

#include "svg/svg.h"

#define THEME_IMAGE_MOST_SIDE 8192
#define THEME_IMAGE_MOST_BYTES ((size_t)16 << 20)

// Exif's orientations are 1, which is upright, to 8. From this one on, rows are stored as columns.
enum { EXIF_FIRST_SIDEWAYS = 5 };

typedef struct theme_image {
    bool is_svg, is_jpeg; // or else it is a PNG
    int orientation;      // as Exif numbers it
    float width, height;  // an SVG's units, or pixels once it is upright
    svg_drawing svg;
} theme_image;

// Whether a file begins as a PNG or a JPEG does, or is named as a picture of any kind.
bool theme_image_is_meant(const char *path);
bool theme_image_is_raster(const buffer *bytes);
// `path` is only for problems. On success the caller frees `checked->svg`.
bool theme_image_check(const char *path, const buffer *bytes, theme_image *checked, problem *why);

#endif
