#include "svg_property.h"

#include "svg_text.h"

#include <string.h>

static const struct {
    const char *name;
    const char *keywords[4]; // when it takes nothing else
} PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_FILL] = {.name = "fill"},
    [PROPERTY_STROKE] = {.name = "stroke"},
    [PROPERTY_STROKE_WIDTH] = {.name = "stroke-width"},
    [PROPERTY_CAP] = {"stroke-linecap", {"butt", "round", "square"}},
    [PROPERTY_JOIN] = {"stroke-linejoin", {"miter", "round", "bevel"}},
    [PROPERTY_MITER_LIMIT] = {.name = "stroke-miterlimit"},
    [PROPERTY_FILL_OPACITY] = {.name = "fill-opacity"},
    [PROPERTY_STROKE_OPACITY] = {.name = "stroke-opacity"},
    [PROPERTY_FILL_RULE] = {"fill-rule", {"nonzero", "evenodd"}},
    [PROPERTY_COLOR] = {.name = "color"},
    [PROPERTY_VISIBILITY] = {"visibility", {"visible", "hidden", "collapse"}},
    [PROPERTY_PAINT_ORDER] = {.name = "paint-order"},
    [PROPERTY_DASHES] = {.name = "stroke-dasharray"},
    [PROPERTY_MARKER] = {.name = "marker"},
    [PROPERTY_MARKER_START] = {.name = "marker-start"},
    [PROPERTY_MARKER_MID] = {.name = "marker-mid"},
    [PROPERTY_MARKER_END] = {.name = "marker-end"},
    [PROPERTY_OPACITY] = {.name = "opacity"},
    [PROPERTY_X] = {.name = "x"},
    [PROPERTY_Y] = {.name = "y"},
    [PROPERTY_WIDTH] = {.name = "width"},
    [PROPERTY_HEIGHT] = {.name = "height"},
    [PROPERTY_CX] = {.name = "cx"},
    [PROPERTY_CY] = {.name = "cy"},
    [PROPERTY_R] = {.name = "r"},
    [PROPERTY_RX] = {.name = "rx"},
    [PROPERTY_RY] = {.name = "ry"},
    [PROPERTY_TRANSFORM] = {.name = "transform"},
    [PROPERTY_TRANSFORM_ORIGIN] = {.name = "transform-origin"},
    [PROPERTY_TRANSFORM_BOX] = {.name = "transform-box"},
    [PROPERTY_DISPLAY] = {.name = "display"},
    [PROPERTY_STOP_COLOR] = {.name = "stop-color"},
    [PROPERTY_STOP_OPACITY] = {.name = "stop-opacity"},
    [PROPERTY_CLIP_PATH] = {.name = "clip-path"},
    [PROPERTY_MASK] = {.name = "mask"},
    [PROPERTY_FILTER] = {.name = "filter"},
    [PROPERTY_BLEND] = {.name = "mix-blend-mode"},
};

svg_property svg_property_named(const char *name) {
    int which = 0;
    while (which < PROPERTY_COUNT &&
           (name[0] != PROPERTIES[which].name[0] || strcmp(name, PROPERTIES[which].name) != 0)) {
        which++;
    }
    return (svg_property)which;
}

const char *svg_property_name(svg_property which) {
    return PROPERTIES[which].name;
}

bool svg_property_is_inherited(svg_property which) {
    return which < PROPERTY_OPACITY;
}

bool svg_property_takes(svg_property which, const char *value) {
    const char *const *keyword = PROPERTIES[which].keywords;
    bool known = !*keyword || svg_is(value, "inherit");
    for (; !known && *keyword; keyword++) {
        known = svg_is(value, *keyword);
    }
    return known && *value;
}
