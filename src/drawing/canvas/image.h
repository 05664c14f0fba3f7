// Pixels in memory, and smooth drawing onto them. The same code draws the window, the thumbnails
// and the printed page, so they look alike on every machine. One image belongs to one thread at a
// time, though several may draw from it at once.
#ifndef IMAGE_H
#define IMAGE_H

#include "color.h"
#include "geometry.h"

#include <stddef.h>

struct SDL_Surface;

typedef enum image_kind {
    IMAGE_TRANSLUCENT, // premultiplied 0xAARRGGBB
    IMAGE_OPAQUE,      // 0x--RRGGBB, which is drawn by plain copying
    IMAGE_MASK,        // one byte of coverage, which takes its colour when drawn
} image_kind;

typedef struct image {
    image_kind kind;
    int width, height;
    int stride; // bytes from row to row
    void *pixels;
    rect clip;
    rect solid; // a part that is known to be opaque, or nothing
    int references;
    unsigned serial; // tells it from an earlier image at the same address
    union pixman_image *pixman;
    struct image
        *pictures;  // a mask's own, or NULL: the emoji among its letters, which take no tint
    bool stands_in; // it is stretched only until a new one is ready, so quickly and not smoothly
} image;

// Where an image's pixel (x, y) goes: to origin + x * x_axis + y * y_axis.
typedef struct transform {
    point origin, x_axis, y_axis;
} transform;

// Empty, or black when opaque, and at least one pixel each way.
image *image_create(image_kind kind, int width, int height);
// An opaque image over pixels that stay the caller's.
image *image_borrow(void *pixels, int width, int height, int stride);
// The same pixels with a clip of their own, for another thread to draw on another part of. Release
// it first.
image *image_twin(image *of);
// An empty translucent image in the memory of one with at least as many pixels, which it retains.
image *image_reusing(image *sheet, int width, int height);
// Frees the surface. NULL gives NULL.
image *image_from_surface(struct SDL_Surface *surface);
// Draws SVG text as large as fits in width x height. NULL when it is not SVG.
image *image_from_svg(const char *svg, size_t length, int width, int height);
// A new mask of where the image is not transparent.
image *image_mask_of(const image *source);
// The mask's pictures, which are made empty if it has none.
image *image_pictures(image *mask);
image *image_retain(image *shared);
void image_release(image *shared);

// Later drawing onto the image stays inside the area, until image_unclip.
void image_clip(image *onto, rect area);
void image_unclip(image *onto);

transform transform_at(float x, float y);
// Stretches the image over the area.
transform transform_onto(const image *source, rect area);
// Puts the image's `anchor`, in fractions of its size, on `at`; scaled, then turned, about there.
transform transform_about(const image *source, point anchor, point at, point scale, float angle);
// Whether it only moves an image, and by whole pixels.
bool transform_is_shift(transform placed);
// The pixels that drawing may touch.
rect transform_bounds(const image *source, transform placed);

// A mask is drawn in `tint`, and with its pictures unless it goes onto another mask. Other images
// take only its opacity.
void image_draw_tinted(image *onto, const image *source, transform placed, color tint);
void image_draw(image *onto, const image *source, transform placed);
// A turned translucent image, with only that share of its light. One that is a speck keeps it all.
void image_draw_dimmed(image *onto, const image *source, transform placed, float opacity,
                       float light);

// A rectangle with round corners, which also serves for circles and soft shadows.
typedef struct shape {
    rect area;
    float radius;
    color fill;
    color bottom;   // when not wholly transparent, the fill shades down to this
    float outline;  // when not 0, only a band this thick inside the edge is drawn
    float softness; // the edge fades over this many more pixels
} shape;

void image_draw_shape(image *onto, const shape *drawn);
// A new mask with the shape on it, whatever its colour.
image *image_mask_of_shape(int width, int height, shape drawn);
// The pixels that drawing may touch.
rect shape_bounds(const shape *of);

#endif
