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

// Lays a label's words out in the room of a square, each line as long as the room is there. It
// knows the words only by their widths, so trying a size costs no shaping.
enum { FLOW_MOST_LINES = 14 };

// What a line may end after. Widths are in ems.
typedef struct flow_word {
    int start, end; // in the text's bytes
    float width;
    float gap; // before it
} flow_word;

typedef struct flow_words {
    int count;
    flow_word list[DESIGN_TEXT_LETTERS];
} flow_words;

typedef struct flow_line {
    int start, end;
    rect area; // from the square's corner
} flow_line;

typedef struct word_flow {
    float size; // the em; 0 when the words do not fit
    int count;
    flow_line lines[FLOW_MOST_LINES];
} word_flow;

// As large as fits, from `most` down to `least`. Those, and the result, are in the units of `cell`,
// the square's width and height. Every size that is tried is a multiple of `grain`, or `least`.
word_flow word_flow_fit(const flow_words *words, const square_room *room, point cell, float least,
                        float most, float grain);

#endif
