// Reads an SVG into outlines of lines and curves, each with all of its own paint. What cannot be
// put that way is refused. docs/reference/picture-files.md lists both.
#ifndef SVG_H
#define SVG_H

#include "buffer.h"
#include "color.h"
#include "problem.h"

typedef struct svg_box {
    double left, top, right, bottom;
} svg_box;

// As in matrix(a b c d e f).
typedef struct svg_matrix {
    double a, b, c, d, e, f;
} svg_matrix;

typedef struct svg_color {
    color solid;
    double opacity;
    bool is_hex; // only such a one may stand in for another
} svg_color;

typedef struct svg_stop {
    double offset;
    svg_color color;
} svg_stop;

typedef struct svg_paint {
    double opacity; // 0 when there is nothing to paint
    svg_color color;
    int first_stop, stop_count; // none for a colour
    bool is_radial;
    svg_matrix placed; // of the line from 0 to 1 along x, or of the circle of radius 1
} svg_paint;

typedef struct svg_node {
    char command; // M, L, C or Z. A curve has three nodes: its two handles, and its end
    float x, y;
} svg_node;

typedef struct svg_pen {
    float width;
    enum { SVG_BUTT, SVG_ROUND, SVG_SQUARE } cap;
    bool round_joins;
    float miter_limit; // 1 for bevels
} svg_pen;

// Shapes that fade together go on a layer, so that they do not show through each other.
typedef enum svg_step { SVG_FILL, SVG_STROKE, SVG_LAYER } svg_step;

typedef struct svg_part {
    svg_step step;
    bool even_odd;
    svg_box bounds;    // of its outlines
    double margin;     // that strokes may reach beyond those
    size_t start, end; // of its nodes; or of the parts on a layer, which follow it
    svg_paint paint;   // a layer has only an opacity
    svg_pen pen;
} svg_part;

typedef struct svg_drawing {
    double width, height;
    double scale;    // from those units to the parts', in which the longer side is 1 to 10
    svg_part *parts; // from back to front
    size_t part_count, part_capacity;
    svg_node *nodes;
    size_t node_count, node_capacity;
    svg_stop *stops;
    size_t stop_count, stop_capacity;
} svg_drawing;

// `path` is only for problems. After a failure there is nothing to free.
bool svg_read(const char *path, const buffer *bytes, svg_drawing *read, problem *why);
void svg_free(svg_drawing *spent);

#endif
