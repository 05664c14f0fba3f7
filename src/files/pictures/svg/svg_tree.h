// The elements of an SVG, as expat reads them, and their style.
#ifndef SVG_TREE_H
#define SVG_TREE_H

#include "buffer.h"
#include "problem.h"

#include <stdbool.h>

// The properties of style that change a picture. All others are passed over.
typedef enum svg_property {
    PROPERTY_FILL, // those that an element inherits come first
    PROPERTY_STROKE,
    PROPERTY_STROKE_WIDTH,
    PROPERTY_CAP,
    PROPERTY_JOIN,
    PROPERTY_MITER_LIMIT,
    PROPERTY_FILL_OPACITY,
    PROPERTY_STROKE_OPACITY,
    PROPERTY_FILL_RULE,
    PROPERTY_COLOR,
    PROPERTY_VISIBILITY,
    PROPERTY_PAINT_ORDER,
    PROPERTY_DASHES,
    PROPERTY_MARKER,
    PROPERTY_MARKER_START,
    PROPERTY_MARKER_MID,
    PROPERTY_MARKER_END,
    PROPERTY_OPACITY,
    PROPERTY_X,
    PROPERTY_Y,
    PROPERTY_WIDTH,
    PROPERTY_HEIGHT,
    PROPERTY_CX,
    PROPERTY_CY,
    PROPERTY_R,
    PROPERTY_RX,
    PROPERTY_RY,
    PROPERTY_TRANSFORM,
    PROPERTY_TRANSFORM_ORIGIN,
    PROPERTY_TRANSFORM_BOX,
    PROPERTY_DISPLAY,
    PROPERTY_STOP_COLOR,
    PROPERTY_STOP_OPACITY,
    PROPERTY_CLIP_PATH,
    PROPERTY_MASK,
    PROPERTY_FILTER,
    PROPERTY_BLEND,
    PROPERTY_COUNT
} svg_property;

const char *svg_property_name(svg_property which);

typedef struct svg_element {
    const char *name;        // without a prefix
    const char **attributes; // names and trimmed values by turns, and then NULL
    const char *id, *classes;
    int line;
    int parent;                        // -1 for the root
    int end;                           // the first element that is not inside it
    const char *style[PROPERTY_COUNT]; // see svg_style_apply
} svg_element;

// Titles, metadata and editors' own elements are left out.
typedef struct svg_tree {
    svg_element *elements; // in the order of the file, so the root is first
    int count;
    size_t capacity;
    buffer sheet;   // the text of every <style>
    int sheet_line; // of the first
} svg_tree;

// The tree is to be freed even after a failure.
bool svg_tree_read(const buffer *bytes, svg_tree *read, problem *why);
void svg_tree_free(svg_tree *spent);

// These give NULL when there is none.
const char *svg_attribute(const svg_element *of, const char *name);
const svg_element *svg_tree_find(const svg_tree *in, const char *id, size_t length);

// The cascade: attributes, style sheets, `style` attributes and inheritance.
// Gives each element the text of each property, or NULL where nothing sets it. The text is judged
// only when it is used, so what is wrong with a hidden shape refuses no picture.
bool svg_style_apply(svg_tree *tree, problem *why);

// Whether the property is set to this keyword.
bool svg_style_is(const svg_element *of, svg_property which, const char *keyword);
// An opacity, which is 1 when nothing sets it.
bool svg_style_share(const svg_element *of, svg_property which, double *share, problem *why);
// Refuses the property's value, and returns false.
bool svg_style_refuse(const svg_element *of, svg_property which, problem *why);

#endif
