// One SVG, PNG or JPEG, ready to draw at any size from any thread.
#ifndef PICTURE_H
#define PICTURE_H

#include "image.h"
#include "image_check.h"

typedef struct picture {
    checked_image source;
    image *decoded; // NULL for an SVG
} picture;

// What an SVG's stand-in colours become.
typedef struct paints {
    color main, light, shade, outline, accent;
    bool bleached; // all is then turned to black and white
} paints;

// `outline` is laid over `main`, so a translucent one gives a darker tone of it.
paints paints_of(color main, color accent, color outline);
paints paints_bleached(void);

// A PNG or JPEG is shrunk, as it is decoded, until neither side is more than `most_side`.
bool picture_load(const char *path, int most_side, picture *loaded, problem *why);
// The same for a file that has been read. `path` is only for problems.
bool picture_read(const char *path, const buffer *bytes, int most_side, picture *read,
                  problem *why);
void picture_free(picture *spent);

// Width over height.
float picture_aspect(const picture *of);
// `placed` takes the picture's top left to its origin, and its top and left edges to its axes.
void picture_draw(image *onto, const picture *drawn, transform placed, const paints *colors);
// As large as fits in a square of `size` with its middle on `center`, then turned.
void picture_draw_at(image *onto, const picture *drawn, point center, float size, float angle,
                     const paints *colors);
// Stretched to fill a new image.
image *picture_render(const picture *drawn, int width, int height, const paints *colors);

// Takes rows off the top. What needs an image of its own is drawn in such bands, to keep memory
// low.
rect picture_cut_band(rect *rest);

#endif
