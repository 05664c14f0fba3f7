// Where each piece is drawn, at rest or at any moment of a move.
#ifndef POSES_H
#define POSES_H

#include "mood.h"
#include "timeline.h"

// What the pieces stand on, in pixels.
typedef struct stage {
    board_place board;
    rect start; // the room on the start pad
    const routes *jumps;
    bool calm;          // reduced motion: pieces glide, and do not hop, spin or squash
    float least_height; // of a lone piece, so that it can be found on a board of tiny squares
} stage;

typedef struct pose {
    point foot;   // on the ground
    float height; // of the piece, in pixels
    float lift;   // above the ground, in pixels
    float squash; // 0 at rest; more is wider and shorter
    float lean;
    mood mood;
} pose;

// Pieces on one square share it, so that all of them show.
void poses_at_rest(const stage *set, const int *squares, int players, pose *poses);
void poses_during(const stage *set, const timeline *move, float time, pose *poses);
// The height of a piece that has a square to itself.
float poses_lone_height(const stage *set);
// A square, or for 0 the start pad.
rect stage_square(const stage *set, int square);

#endif
