// Reads an SVG and writes it afresh, in the few forms that SDL2_image is known to draw rightly:
// paths of lines and curves, each with all of its own paint. What cannot be put
// that way is refused. docs/reference/picture-files.md lists both.
#ifndef SVG_H
#define SVG_H

#include "buffer.h"
#include "problem.h"

typedef struct svg_box {
    double left, top, right, bottom;
} svg_box;

// SDL2_image fades shapes one by one, so that they show through each other. Shapes that fade
// together therefore go on a layer, which the caller draws apart and then lays on.
typedef enum svg_step { SVG_SHAPES, SVG_OPEN_LAYER, SVG_CLOSE_LAYER } svg_step;

typedef struct svg_part {
    svg_step step;
    svg_box bounds;    // of its outlines, in fractions of the picture
    double margin;     // that strokes may reach beyond those, as a fraction of its shorter side
    double opacity;    // of a layer that it opens
    size_t start, end; // of its shapes' text
} svg_part;

// Where one shape's text starts, and what it may paint, in fractions of the picture.
typedef struct svg_span {
    size_t start;
    float left, top, right, bottom, margin;
} svg_span;

typedef struct svg_drawing {
    double width, height;
    double scale; // from those units to the text's, in which the longer side is 1 to 10
    buffer stops, shapes;
    svg_part *parts; // from back to front
    size_t part_count, part_capacity;
    svg_span *spans; // in the order of the text
    size_t span_count, span_capacity;
} svg_drawing;

// `path` is only for problems. After a failure there is nothing to free.
bool svg_read(const char *path, const buffer *bytes, svg_drawing *read, problem *why);
void svg_free(svg_drawing *spent);

// In pixels: the size of an image, and where the picture's top left and its edges go on it.
typedef struct svg_placing {
    int width, height;
    double x, y, across_x, across_y, down_x, down_y;
} svg_placing;

// Adds a whole document, for SDL2_image, without the shapes that miss the image. Only a colour that
// the file gave in hexadecimal is written so, as "#rrggbb" in lower case, which lets the caller
// exchange it for another.
void svg_write_part(const svg_drawing *of, const svg_part *shapes, svg_placing placed, buffer *out);

#endif
