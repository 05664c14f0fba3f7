// Random changes to a layout. Each keeps it a strict board with both snakes and ladders.
#ifndef SNL_RANDOM_LAYOUT_H
#define SNL_RANDOM_LAYOUT_H

#include "layout.h"

#include <snl/die.h>

// Draws a new layout. Fails when the grid has no room for a snake and a ladder.
bool snl_random_layout(snl_layout *layout, const snl_grid *grid, snl_generator *random);
// Makes one change, which is more likely than not to make the game `longer`, or else shorter.
// Returns false when it has changed nothing.
bool snl_random_change(snl_layout *layout, const snl_grid *grid, bool longer,
                       snl_generator *random);
// Adds short jumps of the scarcer kind until the layout is balanced. Fails when there is no room.
bool snl_random_balance(snl_layout *layout, const snl_grid *grid, snl_generator *random);

#endif
