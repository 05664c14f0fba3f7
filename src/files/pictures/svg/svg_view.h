// The size of the picture, and what it shows.
#ifndef SVG_VIEW_H
#define SVG_VIEW_H

#include "svg_matrix.h"
#include "svg_tree.h"

typedef struct svg_view {
    svg_point size;    // of the picture, in the units of its viewBox if it has one
    svg_point whole;   // what per cents are of
    svg_matrix placed; // from the root's units to the picture's, which begin at its top left
    double pixels;     // to a unit, at the width that the root gives
} svg_view;

bool svg_view_read(const svg_element *root, svg_view *read, problem *why);
// `placed`, with the root's own transform, which is in pixels and applies outside the viewBox.
svg_matrix svg_view_place(const svg_view *of, svg_matrix own);

#endif
