// Draws the stretch of a ribbon between two ribs.
#ifndef STRETCH_H
#define STRETCH_H

#include "ribbon.h"

typedef struct stretch_pen {
    image skin;
    uint32_t plain; // in its place, when that is one pixel
    point offset;
    uint32_t outline;
    float outline_width;
    float sharpness;  // 1 over the pixels that the edge fades across
    float opacity[2]; // at the two ribs
} stretch_pen;

// Only inside the box, which is of whole pixels and lies inside the image. See wide.h.
void stretch_draw(image *onto, const stretch_pen *pen, const ribbon_rib ribs[2], rect box);
void stretch_draw_wide(image *onto, const stretch_pen *pen, const ribbon_rib ribs[2], rect box);

#endif
