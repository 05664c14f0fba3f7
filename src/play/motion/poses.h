// Where each piece is drawn, at rest or at any moment of a move, and what flies about it.
#ifndef POSES_H
#define POSES_H

#include "timeline.h"

// What the pieces stand on, in pixels.
typedef struct playfield {
    board_place board;
    rect start; // the room on the start pad
    const routes *jumps;
    bool calm;          // reduced motion: pieces glide, and do not hop, spin or squash
    float least_height; // of a lone piece, so that it can be found on a board of tiny squares
} playfield;

typedef struct pose {
    point foot;   // on the ground
    float height; // of the piece, in pixels
    float lift;   // above the ground, in pixels
    float squash; // 0 at rest; more is wider and shorter
    float lean;
    mood mood;
} pose;

// Pieces on one square share it, so that all of them show.
void poses_at_rest(const playfield *field, const int *squares, int players, pose *poses);
void poses_during(const playfield *field, const timeline *move, float time, pose *poses);
// The height of a piece that has a square to itself.
float poses_lone_height(const playfield *field);
// A square, or for 0 the start pad.
rect playfield_square(const playfield *field, int square);

// The pose of a piece that a snake gulps or a slide carries, and what flies about meanwhile.

// `playing` is the bite or the way down, and `from` and `to` are where the piece rests at its ends.
// A piece that is inside the snake has no height.
pose carried_by_snake(const playfield *field, const beat *playing, float t, pose from, pose to);
pose carried_by_slide(const playfield *field, const beat *playing, float t, pose from, pose to);

typedef struct sparkle {
    point at;   // in board units, like its size
    float size; // 0 when it is not there
    float angle;
} sparkle;

enum { CARRIED_SPARKLES = 18 };
// They are shed along the way down, and burst from its end.
sparkle carried_sparkle(const route *way, float t, int index);

// The stars that fly out at a bump, and at the top of a ladder.
enum { PUFF_MOST_STARS = 9 };
typedef struct puff_star {
    point at;
    float size; // as a share of the piece's height
    float angle;
} puff_star;

// Round the moving piece, whose pose is given. Returns how many there are.
int puff_stars(const playfield *field, const timeline *move, float time, pose mover,
               puff_star stars[PUFF_MOST_STARS]);

#endif
