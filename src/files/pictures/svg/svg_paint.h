// A shape's outline, and what it is filled or stroked with: a colour or a gradient.
#ifndef SVG_PAINT_H
#define SVG_PAINT_H

#include "svg_outline.h"
#include "svg_text.h"
#include "svg_tree.h"

bool svg_is_shape(const svg_element *element);
// Per cents are of `view`, which is a width and a height. The outline may come back empty.
bool svg_shape_read(const svg_element *shape, svg_point view, svg_outline *read, problem *why);
// What a per cent is of when it has no direction.
double svg_diagonal(svg_point view);

// The gradients of one picture. Each is read when it is first used.
typedef struct svg_gradients {
    const svg_tree *tree;
    svg_point view;
    svg_drawing *drawing; // which takes their stops
    struct svg_gradient *read;
    size_t count, capacity;
} svg_gradients;

// A shape that is to be painted.
typedef struct svg_painted {
    const svg_element *element;
    const svg_outline *outline;
    svg_matrix placed;
    double stroke_width;
} svg_painted;

// `which` is the fill or the stroke.
bool svg_paint_read(svg_gradients *known, const svg_painted *shape, svg_property which,
                    svg_paint *read, problem *why);
// The element that a text such as url(#name) refers to, or NULL. `rest` is what follows that.
const svg_element *svg_paint_find(const svg_tree *in, const char *text, const char **rest);

#endif
