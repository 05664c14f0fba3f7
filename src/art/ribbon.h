// A picture bent along a line: a snake's body, a ladder, the board's frame.
#ifndef RIBBON_H
#define RIBBON_H

#include "picture.h"

// A cut across the ribbon, in pixels.
typedef struct ribbon_rib {
    point at;
    point heading; // of length 1
    float half_width;
    // The part of the skin that lies between this rib and the next, in fractions of its height.
    // Past 1 it starts again.
    float row, rows;
} ribbon_rib;

typedef struct ribbon {
    const ribbon_rib *ribs;
    int count;
    const image *skin; // its top comes first; heading down the screen, its left is on the left
    color outline;
    float outline_width; // 0 for none
} ribbon;

// The picture as a skin for a ribbon about this wide.
image *ribbon_skin(const picture *drawn, float width, const paints *colors);

void ribbon_draw(image *onto, const ribbon *drawn);
// A soft shadow, `drop` pixels below and a little to the right.
void ribbon_draw_shadow(image *onto, const ribbon *drawn, color shadow, float drop);

#endif
