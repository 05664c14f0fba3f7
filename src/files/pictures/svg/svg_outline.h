// Any shape, as moves, lines and cubic curves.
#ifndef SVG_OUTLINE_H
#define SVG_OUTLINE_H

#include "svg_matrix.h"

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

// SDL2_image gives no caps to a run that ends where it began, be it a dot or a loop. This carries
// such a run on by `nudge`, which is to be too little to see.
void svg_outline_part_ends(svg_outline *path, double nudge, bool dots, bool loops);
// SDL2_image leaves a hole at a corner where a line is shorter than half its stroke's width. If one
// is, this adds each line again as a run of its own, which with butt caps covers just the holes.
void svg_outline_patch_corners(svg_outline *path, double stroke_width);
// A blank and a `d` attribute.
void svg_outline_write(const svg_outline *path, svg_matrix placed, buffer *out);

#endif
