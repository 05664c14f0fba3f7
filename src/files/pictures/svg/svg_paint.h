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

typedef struct svg_paint {
    double opacity; // 0 when there is nothing to paint
    svg_color color;
    int gradient; // the element that has its stops; 0 for a colour
    bool is_radial;
    svg_matrix
        placed; // takes the line from 0 to 1 along x, or the circle of radius 1, to its place
} svg_paint;

// The gradients of one picture. Each is read when it is first used.
typedef struct svg_gradients {
    const svg_tree *tree;
    svg_point view;
    buffer *stops; // where they are written
    struct svg_gradient *read;
    size_t count, capacity;
    int stop_count;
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
// Writes the gradient as one shape has it, for url(#pNUMBER) to refer to.
void svg_paint_write_gradient(const svg_paint *written, int number, buffer *out);
// The element that a text such as url(#name) refers to, or NULL. `rest` is what follows that.
const svg_element *svg_paint_find(const svg_tree *in, const char *text, const char **rest);

#endif
