// PNG and JPEG, to pixels and back.
#ifndef CODECS_H
#define CODECS_H

#include "buffer.h"
#include "image.h"
#include "watch.h"

// PNG through libpng, which unlike SDL2_image hands over a row at a time.

// Shrunk to within `most_side`. NULL when it is damaged.
image *png_pixels_read(const buffer *bytes, int most_side);
void png_pixels_write(const image *source, buffer *out);
// An opaque image, with the dots to an inch that make it print at its size. It is not copied first.
// When it is called off, what it adds is of no use. Otherwise it fails only when memory runs out.
bool png_pixels_write_page(const image *sheet, int dots, bool grey, const snl_watcher *watcher,
                           buffer *out);

// JPEG through libjpeg, which unlike SDL2_image can decode at a fraction of the size.

// Shrunk to within `most_side`. NULL when it is damaged.
image *jpeg_pixels_read(const buffer *bytes, int most_side);
// For an image with nothing translucent in it.
void jpeg_pixels_write(const image *source, buffer *out);

// Shrinks a picture while it is decoded, so that the whole of it is never in memory.
typedef struct shrinker {
    int width, height; // of the source
    image *made;
    bool in_order;
    uint32_t *sums; // four to a pixel: of one row when the source's come in order, or else of all
} shrinker;

// Each side is divided by the least whole number that brings both within `most_side`.
shrinker shrinker_begin(int width, int height, int most_side, bool in_order);
// Takes the pixels of row `y` at first, first + step and so on, as bytes R, G, B, A.
void shrinker_add(shrinker *work, int y, int first, int step, const uint8_t *pixels);
// Gives the picture if it is whole, and otherwise NULL. A zeroed shrinker may be ended.
image *shrinker_end(shrinker *work, bool whole);

#endif
