// Draws an image that is only moved, by whole pixels. A frame has many small ones, for which
// pixman's preparations cost more than the pixels, and it does not ask the memory ahead for rows.
#ifndef COPYING_H
#define COPYING_H

#include "image.h"

// Neither image may be a mask.
void copying_draw(image *onto, const image *source, point at);
void copying_draw_wide(image *onto, const image *source, point at);

#endif
