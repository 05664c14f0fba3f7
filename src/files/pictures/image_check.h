// The pictures of a theme or a board, checked before any decoder sees them.
#ifndef IMAGE_CHECK_H
#define IMAGE_CHECK_H

#include "svg/svg.h"

#define IMAGE_MOST_SIDE 8192
#define IMAGE_MOST_BYTES ((size_t)16 << 20)

// Exif's orientations are 1, which is upright, to 8. From this one on, rows are stored as columns.
enum { EXIF_FIRST_SIDEWAYS = 5 };

typedef struct checked_image {
    bool is_svg, is_jpeg; // or else it is a PNG
    int orientation;      // as Exif numbers it
    float width, height;  // an SVG's units, or pixels once it is upright
    svg_drawing svg;
} checked_image;

// Whether a file begins as a PNG or a JPEG does, or is named as a picture of any kind.
bool image_is_meant(const char *path);
bool image_is_raster(const buffer *bytes);
// `path` is only for problems. On success the caller frees `checked->svg`.
bool image_check(const char *path, const buffer *bytes, checked_image *checked, problem *why);

#endif
