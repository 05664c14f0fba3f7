// Random changes to a sketch. Each keeps it a strict board with both snakes and ladders.
#ifndef SNL_DOODLE_H
#define SNL_DOODLE_H

#include "sketch.h"

#include <snl/die.h>

// Draws a new sketch. Fails when the sheet has no room for a snake and a ladder.
bool snl_doodle_begin(snl_sketch *sketch, const snl_sheet *sheet, snl_generator *random);
// Makes one change, which is more likely than not to make the game `longer`, or else shorter.
// Returns false when it has changed nothing.
bool snl_doodle_change(snl_sketch *sketch, const snl_sheet *sheet, bool longer,
                       snl_generator *random);

#endif
