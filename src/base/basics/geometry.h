// Points and rectangles. y grows downwards, and angles are radians, clockwise.
#ifndef GEOMETRY_H
#define GEOMETRY_H

#include <math.h>
#include <stdbool.h>

#define PI 3.14159265f

typedef struct point {
    float x, y;
} point;

typedef struct rect {
    float x, y, w, h;
} rect;

// Of numbers. On many systems fminf and fmaxf are calls, for the sake of what is not one.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clampf(float value, float low, float high) {
    return greater(low, lesser(value, high));
}

static inline int clampi(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static inline float mixf(float from, float to, float amount) {
    return from + (to - from) * amount;
}

// From 0 to 1, gently at both ends.
static inline float ease(float t) {
    t = clampf(t, 0, 1);
    return t * t * (3 - 2 * t);
}

static inline point point_add(point a, point b) {
    return (point){a.x + b.x, a.y + b.y};
}

static inline point point_sub(point a, point b) {
    return (point){a.x - b.x, a.y - b.y};
}

static inline point point_scale(point a, float factor) {
    return (point){a.x * factor, a.y * factor};
}

static inline point point_mix(point from, point to, float amount) {
    return (point){mixf(from.x, to.x, amount), mixf(from.y, to.y, amount)};
}

static inline float point_distance(point a, point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

point rect_center(rect of);
rect rect_around(point center, float w, float h);
// A negative amount grows it.
rect rect_inset(rect of, float amount);
rect rect_moved(rect of, float dx, float dy);
// As far from the right of `within` as it was from the left.
rect rect_mirrored(rect of, rect within);
// The largest rectangle `aspect` times as wide as high, in the middle of `within`.
rect rect_fit(rect within, float aspect);
// Has no area when they do not meet.
static inline rect rect_overlap(rect a, rect b) {
    float x = greater(a.x, b.x);
    float y = greater(a.y, b.y);
    return (rect){x, y, greater(lesser(a.x + a.w, b.x + b.w) - x, 0),
                  greater(lesser(a.y + a.h, b.y + b.h) - y, 0)};
}
bool rect_contains(rect area, point at);

// Each takes a strip off one side of `from`, and then a gap, and returns the strip.
rect rect_cut_top(rect *from, float size, float gap);
rect rect_cut_bottom(rect *from, float size, float gap);
rect rect_cut_left(rect *from, float size, float gap);
rect rect_cut_right(rect *from, float size, float gap);
// One of columns x rows equal cells, counted along the rows.
rect rect_cell(rect of, int columns, int rows, int index, float gap);

#endif
