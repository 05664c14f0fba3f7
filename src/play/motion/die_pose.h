// A die as a cube seen from far off, which makes each face a parallelogram.
#ifndef DIE_POSE_H
#define DIE_POSE_H

#include "geometry.h"

// In half-sides of the cube, from its centre.
typedef struct die_side {
    int index; // 0 is the side that ends up in front; opposite sides add up to 5
    point center, across, down;
    float light; // 1 when it faces the viewer, and 0 when seen edge on
} die_side;

typedef struct die_pose {
    int count; // of sides in view
    die_side sides[3];
    float lift; // above the table, in sides
} die_pose;

// `tumble` runs from 0 to 1, where the die is at rest. Each `variety` tumbles and lies differently.
die_pose die_pose_at(float tumble, unsigned variety);
// How much of its way across the table it has come by then, from 0 to 1.
float die_travel_at(float tumble);
// What a side shows when `front` is in front.
int die_side_value(int index, int front, int sides);

enum { DIE_MOST_PIPS = 6 }; // a die with more sides has numerals
// The middle of a pip, in reading order, on a face that is 1 wide.
point die_pip_spot(int value, int pip);

#endif
