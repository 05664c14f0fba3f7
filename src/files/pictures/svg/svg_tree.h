// The elements of an SVG, as expat reads them.
#ifndef SVG_TREE_H
#define SVG_TREE_H

#include "buffer.h"
#include "problem.h"
#include "svg_property.h"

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

#endif
