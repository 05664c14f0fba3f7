// The outline of a path, rect, circle, ellipse, line, polyline or polygon.
#ifndef SVG_SHAPE_H
#define SVG_SHAPE_H

#include "svg_outline.h"
#include "svg_tree.h"

bool svg_is_shape(const svg_element *element);
// Per cents are of `view`, which is a width and a height. The outline may come back empty.
bool svg_shape_read(const svg_element *shape, svg_point view, svg_outline *read, problem *why);
// What a per cent is of when it has no direction.
double svg_diagonal(svg_point view);

#endif
