// A run of straight and curved steps, in pixels, and the polygons that fill it or follow it.
#ifndef LINE_H
#define LINE_H

#include "polygon.h"

typedef struct line_point {
    point at;
    bool is_corner; // the others lie within a curve
} line_point;

typedef struct line {
    line_point *points; // the caller frees them
    size_t count, capacity;
} line;

typedef enum line_cap { CAP_BUTT, CAP_ROUND, CAP_SQUARE } line_cap;

typedef struct line_pen {
    float width;
    line_cap cap;
    bool round_joins;
    float miter_limit; // in widths. A longer point is cut off, so 1 gives bevels
} line_pen;

void line_to(line *run, point end);
// A cubic curve from the last point.
void line_curve_to(line *run, point first, point second, point end);

void line_add_inside(const line *run, polygon *to);
// A run of one point is a dot, unless its caps are butt.
void line_add_stroke(const line *run, bool closed, const line_pen *pen, polygon *to);
// The inside of a ring that runs clockwise and has no dents, and all within that reach of it.
void line_add_grown(const line *run, float reach, polygon *to);

#endif
