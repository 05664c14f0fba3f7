// Points, boxes and transforms; and any shape, as moves, lines and cubic curves.
#ifndef SVG_OUTLINE_H
#define SVG_OUTLINE_H

#include "svg.h"

#include <math.h>

#define SVG_PI 3.14159265358979323846
#define SVG_UNMOVED ((svg_matrix){1, 0, 0, 1, 0, 0})
#define SVG_NOWHERE ((svg_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

typedef struct svg_point {
    double x, y;
} svg_point;

// Does `inner` first.
svg_matrix svg_matrix_times(svg_matrix outer, svg_matrix inner);
svg_point svg_matrix_apply(svg_matrix by, svg_point at);
// The matrix must not flatten.
svg_point svg_matrix_undo(svg_matrix by, svg_point at);
// How many times larger it makes an area.
double svg_matrix_area(svg_matrix of);
// The most that it lengthens a line.
double svg_matrix_stretch(svg_matrix of);
// A list of transforms.
bool svg_matrix_parse(const char *text, svg_matrix *read);

svg_box svg_box_join(svg_box first, svg_box second);

typedef struct svg_segment {
    char command; // M, L, C or Z
    svg_point handles[2];
    svg_point to;
} svg_segment;

typedef struct svg_outline {
    svg_segment *segments;
    size_t count, capacity;
    svg_point start, at; // of the run that is being added to
    bool drawing;        // that run has begun
    int numbers;         // and commands, that it was read from
} svg_outline;

svg_point svg_toward(svg_point from, svg_point to, double share);

void svg_outline_move(svg_outline *path, svg_point to);
void svg_outline_line(svg_outline *path, svg_point to);
void svg_outline_curve(svg_outline *path, svg_point first, svg_point second, svg_point to);
void svg_outline_arc(svg_outline *path, svg_point radii, double degrees, bool large, bool clockwise,
                     svg_point to);
void svg_outline_close(svg_outline *path);

// How many points svg_outline_sample gives.
size_t svg_outline_samples(const svg_outline *of);
// Points along the outline, close enough together to measure it by.
svg_point svg_outline_sample(const svg_outline *of, size_t index);
svg_box svg_outline_bounds(const svg_outline *of);

#endif
