// For poses.c: how a piece acts out a special square.
#ifndef SPECIAL_POSES_H
#define SPECIAL_POSES_H

#include "poses.h"

// `plain` is the piece going straight from square to square, `t` of the way through the beat.
// `rightward` is from -1 to 1. Any other kind of beat leaves it as it is.
pose special_pose(pose plain, const beat *playing, float t, float rightward);

#endif
