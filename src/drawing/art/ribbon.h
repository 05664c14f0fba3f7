// A picture bent along a line: a snake's body, a ladder, the board's frame.
#ifndef RIBBON_H
#define RIBBON_H

#include "image.h"

struct paints;
struct picture;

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
image *ribbon_skin(const struct picture *drawn, float width, const struct paints *colors);

void ribbon_draw(image *onto, const ribbon *drawn);
// A soft shadow, `drop` pixels below and a little to the right.
void ribbon_draw_shadow(image *onto, const ribbon *drawn, color shadow, float drop);

// For a shadow that is drawn often, or a part at a time: its skin is made once, and `ends` are
// those of the whole ribbon. NULL for a colour that cannot be seen.
image *ribbon_shadow_skin(const image *skin, color shadow, float drop);
void ribbon_draw_shadow_part(image *onto, const ribbon *part, const point ends[2], float drop);
// The pixels that those ribs may touch, or with a `drop` their shadow.
rect ribbon_bounds(const ribbon_rib *ribs, int count, float drop);

#endif
