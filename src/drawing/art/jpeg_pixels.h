// JPEG through libjpeg, which unlike SDL2_image can decode at a fraction of the size.
#ifndef JPEG_PIXELS_H
#define JPEG_PIXELS_H

#include "buffer.h"
#include "image.h"

// Shrunk to within `most_side`. NULL when it is damaged.
image *jpeg_pixels_read(const buffer *bytes, int most_side);
// For an image with nothing translucent in it.
void jpeg_pixels_write(const image *source, buffer *out);

#endif
