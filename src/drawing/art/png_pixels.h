// PNG through libpng, which unlike SDL2_image hands over a row at a time.
#ifndef PNG_PIXELS_H
#define PNG_PIXELS_H

#include "buffer.h"
#include "image.h"

// Shrunk to within `most_side`. NULL when it is damaged.
image *png_pixels_read(const buffer *bytes, int most_side);
void png_pixels_write(const image *source, buffer *out);

#endif
