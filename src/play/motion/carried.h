// The pose of a piece that a snake gulps or a slide carries, and what flies about meanwhile.
#ifndef CARRIED_H
#define CARRIED_H

#include "poses.h"

// `playing` is the bite or the way down, and `from` and `to` are where the piece rests at its ends.
// A piece that is inside the snake has no height.
pose carried_by_snake(const stage *set, const beat *playing, float t, pose from, pose to);
pose carried_by_slide(const stage *set, const beat *playing, float t, pose from, pose to);

typedef struct sparkle {
    point at;   // in board units, like its size
    float size; // 0 when it is not there
    float angle;
} sparkle;

enum { CARRIED_SPARKLES = 18 };
// They are shed along the way down, and burst from its end.
sparkle carried_sparkle(const route *way, float t, int index);

#endif
