// The part of a square that nothing is drawn on, which is where its words and pictures can go.
// Places in a square are in fractions of its width and height.
#ifndef SQUARE_ROOM_H
#define SQUARE_ROOM_H

#include "route.h"

enum { ROOM_SIDE = 32 };

// Zeroed, all of it is free.
typedef struct square_room {
    uint32_t taken[ROOM_SIDE]; // a bit for each place along each row
} square_room;

void square_room_take(square_room *room, rect part);
// Takes all that is outside `part`.
void square_room_keep(square_room *room, rect part);
// The widest stretch that is free all the way from `top` to `bottom`. It may have no width.
rect square_room_span(const square_room *room, float top, float bottom);
rect square_room_largest(const square_room *room);

// Takes what a jump covers from each of `rooms`, which are by square. `stretch` is what was given
// to routes_stretched, or else 1 by 1.
void square_rooms_take_route(square_room *rooms, grid squares, point stretch, const route *jump);
void square_rooms_take_ends(square_room *rooms, grid squares, point stretch, const route *jump);

// Where a square's picture goes.
// In fractions of a square whose size is `cell`. `bare` is the room that its number and sign leave,
// and `jumps` the room that those leave. Rather than be tiny, the picture lies under the jumps.
rect picture_spot(square_room bare, const square_room *jumps, point cell, bool labelled);
// Leaves to the label only what is below the picture.
void picture_spot_take(square_room *room, rect spot);

#endif
