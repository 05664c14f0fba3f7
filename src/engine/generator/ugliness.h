// How badly a layout looks: crossings, crowding, awkward slopes and an uneven mix, at about 10 to a
// crossing.
#ifndef SNL_UGLINESS_H
#define SNL_UGLINESS_H

#include "layout.h"

double snl_layout_ugliness(const snl_layout *layout, const snl_grid *grid);
// The difference between two layouts' ugliness. Only the jumps that differ take any time.
double snl_added_ugliness(const snl_layout *before, const snl_layout *after, const snl_grid *grid);
// What `jump` at that index would add to the layout's ugliness.
double snl_jump_ugliness(const snl_layout *layout, const snl_grid *grid, int index,
                         snl_placed_jump jump);

#endif
