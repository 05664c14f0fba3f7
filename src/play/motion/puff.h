// The stars that fly out at a bump, and at the top of a ladder.
#ifndef PUFF_H
#define PUFF_H

#include "poses.h"

#define PUFF_MOST_STARS 9

typedef struct puff_star {
    point at;
    float size; // as a share of the piece's height
    float angle;
} puff_star;

// Round the moving piece, whose pose is given. Returns how many there are.
int puff_stars(const stage *set, const timeline *move, float time, pose mover,
               puff_star stars[PUFF_MOST_STARS]);

#endif
