// Where the sign of a special square stands, and which way it points.
#ifndef SIGN_SPOT_H
#define SIGN_SPOT_H

#include "grid.h"

// In board units from the square's top left corner; empty on a square that is not special. A sign
// keeps to a corner when a label or the end of a jump needs the rest.
rect sign_spot(const board_design *design, int square);
// The first step of a walk forward or back from there, in board units; else zero.
point sign_heading(const board_design *design, int square);

#endif
