// The properties of style that change a picture. All others are passed over.
#ifndef SVG_PROPERTY_H
#define SVG_PROPERTY_H

#include <stdbool.h>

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

// PROPERTY_COUNT for any other name.
svg_property svg_property_named(const char *name);
const char *svg_property_name(svg_property which);
bool svg_property_is_inherited(svg_property which);
// False for a value that CSS passes over, which is an empty one or an unknown keyword.
bool svg_property_takes(svg_property which, const char *value);

#endif
