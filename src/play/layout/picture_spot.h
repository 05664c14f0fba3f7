// Where a square's picture goes, on screen and on paper.
#ifndef PICTURE_SPOT_H
#define PICTURE_SPOT_H

#include "square_room.h"

// In fractions of a square whose size is `cell`. `bare` is the room that its number and sign leave,
// and `jumps` the room that those leave. Rather than be tiny, the picture lies under the jumps.
rect picture_spot(square_room bare, const square_room *jumps, point cell, bool labelled);
// Leaves to the label only what is below the picture.
void picture_spot_take(square_room *room, rect spot);

#endif
