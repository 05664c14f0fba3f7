// What is drawn inside the board's frame. The ground of each square goes under the jumps, and its
// contents over them.
#ifndef PAGE_SQUARES_H
#define PAGE_SQUARES_H

#include "page_layout.h"

void page_squares_draw_ground(const pen *with, const page_layout *layout);
void page_squares_draw_contents(const pen *with, const page_layout *layout);

#endif
