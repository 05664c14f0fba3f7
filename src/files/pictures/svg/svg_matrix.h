// Points, boxes and transforms.
#ifndef SVG_MATRIX_H
#define SVG_MATRIX_H

#include "svg.h"

#include <math.h>

#define SVG_PI 3.14159265358979323846
#define SVG_UNMOVED ((svg_matrix){1, 0, 0, 1, 0, 0})
#define SVG_NOWHERE ((svg_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

typedef struct svg_point {
    double x, y;
} svg_point;

// As in matrix(a b c d e f).
typedef struct svg_matrix {
    double a, b, c, d, e, f;
} svg_matrix;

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

#endif
