// The cascade: attributes, style sheets, `style` attributes and inheritance.
#ifndef SVG_STYLE_H
#define SVG_STYLE_H

#include "svg_tree.h"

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
