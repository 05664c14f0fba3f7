// A large picture that is mostly empty, kept as the strips that are not. Small parts compress
// quickly, so printing can be called off between them.
#ifndef PICTURE_STRIPS_H
#define PICTURE_STRIPS_H

#include "pen.h"

typedef struct picture_strip {
    cairo_surface_t *pixels;
    rect area;
} picture_strip;

typedef struct picture_strips {
    picture_strip *list;
    size_t count, capacity;
} picture_strips;

// The image covers `area` of the page. Whatever is in `hollow`, in its pixels, may be left out.
picture_strips picture_strips_cut(const pen *with, const image *whole, rect area, rect hollow);
void picture_strips_draw(const pen *with, const picture_strips *all);
void picture_strips_free(picture_strips *spent);

#endif
