// Adds shapes and layers to a drawing, and keeps count of the work of drawing them.
#ifndef SVG_WRITER_H
#define SVG_WRITER_H

#include "svg_paint.h"

enum { SVG_MOST_CLIP_EDGES = 256 };

// A point is inside it when x * across + y * down is no more than `limit`.
typedef struct svg_edge {
    double across, down, limit;
} svg_edge;

// The edges of the clips in force, but for those that lie outside the picture.
typedef struct svg_clip {
    svg_edge edges[SVG_MOST_CLIP_EDGES];
    size_t count;
} svg_clip;

typedef struct svg_writer {
    svg_drawing *drawing;
    svg_gradients gradients;
    svg_clip clip;
    problem *why;
    int numbers;
    double coats, crossings;
} svg_writer;

// `placed` leads to the units of the drawing's parts.
bool svg_writer_add_shape(svg_writer *writer, const svg_element *shape, svg_matrix placed);
// Fails unless the shape is convex. The caller ends the clip by putting its count back.
bool svg_writer_add_clip(svg_writer *writer, const svg_element *shape, svg_matrix placed);
// What is added between these two fades as one.
size_t svg_writer_open_layer(svg_writer *writer, double opacity);
bool svg_writer_close_layer(svg_writer *writer, size_t opened, int line);

#endif
