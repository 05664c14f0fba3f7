// Draws an image turned or scaled. Pixman does that a pixel at a time, and over all of the bounds.
#ifndef TURNING_H
#define TURNING_H

#include "image.h"

// As image_draw_tinted, but without a mask's pictures. A picture keeps that share of its light.
// False, with nothing drawn, for the kinds and sizes of image that it leaves to pixman.
bool turning_draw(image *onto, const image *source, transform placed, color tint, float light);
bool turning_draw_wide(image *onto, const image *source, transform placed, color tint, float light);

#endif
