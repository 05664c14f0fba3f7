// How a snake holds itself at one moment of its acting. Lengths are in board units, and a pose of
// zeroes lies still on its route.
#ifndef SNAKE_POSE_H
#define SNAKE_POSE_H

#include "route.h"

// No pose takes any of a body further than this from its route.
#define SNAKE_POSE_REACH 0.6f
#define SNAKE_SULK_SECONDS 1.7f
#define SNAKE_SAVOUR_SECONDS 1.0f
// The share of the bite at which the mouth shuts, and of the way down at which the piece comes out.
#define SNAKE_SNAP 0.74f
#define SNAKE_POP 0.72f

typedef enum snake_face {
    SNAKE_RESTING,
    SNAKE_WATCHING,
    SNAKE_SULKING,
    SNAKE_GAPING,
    SNAKE_FULL,
} snake_face;

typedef struct snake_pose {
    snake_face face;
    point gaze;  // where the pupils point; no longer than 1
    point shift; // of the head, which the neck follows
    float turn;  // of the head
    point swell; // of the head, across and down: 1 is twice the size
    float wave, wave_phase;
    float bulge;    // half of its width
    float bulge_at; // its distance from the head
} snake_pose;

// Each adds to the pose. Snakes with different squares sway at different times.
void snake_pose_sway(snake_pose *pose, const route *snake, double seconds, float strength);
void snake_pose_watch(snake_pose *pose, const route *snake, const point *pieces, int count);
// The piece went by that many seconds ago, to the right if `side` is 1 and to the left if -1.
void snake_pose_sulk(snake_pose *pose, float seconds, float side);
// The piece came out that many seconds ago.
void snake_pose_savour(snake_pose *pose, float seconds);

// At `t` of the way through the bite, and through the way down.
snake_pose snake_pose_gulping(float t);
snake_pose snake_pose_swallowing(const route *snake, float t);
// For what cannot swallow: the head alone starts up, and settles as the piece leaves.
snake_pose snake_pose_startled(float t, bool leaving, bool calm);
// The share of the route that the piece has come down at `t`.
float snake_pose_carried(float t);

// How far the body is off its route, `distance` from the head, where the route has that heading.
point snake_pose_bend(const snake_pose *pose, float distance, point heading);
// Half the body's width there, given what it is at rest.
float snake_pose_half_width(const snake_pose *pose, float distance, float at_rest);

#endif
