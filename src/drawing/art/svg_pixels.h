// Draws an SVG that has been read.
#ifndef SVG_PIXELS_H
#define SVG_PIXELS_H

#include "picture.h"

// As picture_draw, but it never bleaches, and `onto` must not be a mask.
void svg_pixels_draw(image *onto, const svg_drawing *svg, transform placed, const paints *colors);

#endif
