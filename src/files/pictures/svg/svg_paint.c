#include "svg_paint.h"

#include "alloc.h"
#include "svg_text.h"
#include "svg_tree.h"

#include <string.h>

enum { MOST_GRADIENTS = 100, MOST_STOPS = 1000, MOST_LINKS = 16 };

static const double UNSEEN = 0.02; // of a gradient's length
static const double LARGEST_MEASURE = 1e6;
static const double LEAST_AREA = 1e-12;

typedef struct svg_gradient {
    const svg_element *links[MOST_LINKS]; // itself, and then those that it borrows from
    int link_count;
    int owner; // the element that has its stops
    int first_stop, stop_count;
    svg_color last;
    bool is_radial, fits_shape, repeats;
    svg_matrix placed;
} gradient;

static bool is_gradient(const svg_element *element) {
    return element && (strcmp(element->name, "linearGradient") == 0 ||
                       strcmp(element->name, "radialGradient") == 0);
}

static bool follow_links(const svg_tree *tree, const svg_element *next, gradient *read,
                         problem *why) {
    while (is_gradient(next)) {
        if (read->link_count == MOST_LINKS) {
            return problem_set(why, NULL, next->line,
                               tr("gradients link to each other without end; give one its own "
                                  "stops, or save the picture as a PNG"));
        }
        read->links[read->link_count++] = next;
        const char *link = svg_attribute(next, "href");
        link = link ? link : svg_attribute(next, "xlink:href");
        next = link && link[0] == '#' ? svg_tree_find(tree, link + 1, strlen(link + 1)) : NULL;
    }
    return true;
}

static const char *get_text(const gradient *of, const char *name, const char *absent) {
    for (int i = 0; i < of->link_count; i++) {
        const char *text = svg_attribute(of->links[i], name);
        if (text) {
            return text;
        }
    }
    return absent;
}

static bool get_length(const gradient *of, const char *name, const char *absent, double whole,
                       double *length, problem *why) {
    const char *text = get_text(of, name, absent);
    return svg_parse_length(text, whole, length) ||
           svg_refuse_value(name, text, of->links[0]->line, why);
}

static bool read_line(const gradient *of, svg_point view, svg_matrix *line, problem *why) {
    svg_point from, to;
    if (!get_length(of, "x1", "0", view.x, &from.x, why) ||
        !get_length(of, "y1", "0", view.y, &from.y, why) ||
        !get_length(of, "x2", "100%", view.x, &to.x, why) ||
        !get_length(of, "y2", "0", view.y, &to.y, why)) {
        return false;
    }
    svg_point along = {to.x - from.x, to.y - from.y};
    *line = (svg_matrix){along.x, along.y, -along.y, along.x, from.x, from.y};
    return true;
}

static bool read_circle(const gradient *of, svg_point view, svg_matrix *circle, problem *why) {
    svg_point center, focus;
    double radius, focus_radius;
    if (!get_length(of, "cx", "50%", view.x, &center.x, why) ||
        !get_length(of, "cy", "50%", view.y, &center.y, why) ||
        !get_length(of, "r", "50%", svg_diagonal(view), &radius, why) ||
        !get_length(of, "fx", get_text(of, "cx", "50%"), view.x, &focus.x, why) ||
        !get_length(of, "fy", get_text(of, "cy", "50%"), view.y, &focus.y, why) ||
        !get_length(of, "fr", "0", svg_diagonal(view), &focus_radius, why)) {
        return false;
    }
    *circle = (svg_matrix){radius, 0, 0, radius, center.x, center.y};
    return hypot(focus.x - center.x, focus.y - center.y) + focus_radius <= UNSEEN * fabs(radius) ||
           problem_set(why, NULL, of->links[0]->line,
                       tr("a gradient with a focus of its own cannot be drawn; remove fx, fy and "
                          "fr, or save the picture as a PNG"));
}

static bool read_place(gradient *read, svg_point view, problem *why) {
    read->is_radial = strcmp(read->links[0]->name, "radialGradient") == 0;
    read->fits_shape = strcmp(get_text(read, "gradientUnits", ""), "userSpaceOnUse") != 0;
    const char *spread = get_text(read, "spreadMethod", "");
    read->repeats = strcmp(spread, "repeat") == 0 || strcmp(spread, "reflect") == 0;
    const char *text = get_text(read, "gradientTransform", "");
    svg_matrix moved, own;
    if (!svg_matrix_parse(text, &moved)) {
        return svg_refuse_value("gradientTransform", text, read->links[0]->line, why);
    }
    view = read->fits_shape ? (svg_point){1, 1} : view;
    if (!(read->is_radial ? read_circle : read_line)(read, view, &own, why)) {
        return false;
    }
    read->placed = svg_matrix_times(moved, own);
    return true;
}

static bool add_stop(const svg_element *stop, double *offset, svg_color *ink, svg_drawing *to,
                     problem *why) {
    const char *place = svg_attribute(stop, "offset");
    const char *name = stop->style[PROPERTY_STOP_COLOR];
    double share = 0;
    double opacity;
    if (place && !svg_parse_share(place, &share)) {
        return svg_refuse_value("offset", place, stop->line, why);
    }
    if (!svg_color_parse(name ? name : "black", stop->style[PROPERTY_COLOR], ink)) {
        return svg_style_refuse(stop, PROPERTY_STOP_COLOR, why);
    }
    if (!svg_style_share(stop, PROPERTY_STOP_OPACITY, &opacity, why)) {
        return false;
    }
    ink->opacity *= opacity;
    *offset = fmax(*offset, share);
    to->stops = alloc_grow(to->stops, &to->stop_capacity, to->stop_count + 1, sizeof *to->stops);
    to->stops[to->stop_count++] = (svg_stop){*offset, *ink};
    return true;
}

// Gradients that borrow the same stops share them.
static bool read_stops(svg_gradients *known, gradient *read, problem *why) {
    const svg_element *all = known->tree->elements;
    double offset = 0;
    for (int link = 0; link < read->link_count && read->stop_count == 0; link++) {
        const svg_element *owner = read->links[link];
        read->owner = (int)(owner - all);
        for (const gradient *other = known->read; other < read; other++) {
            if (other->owner == read->owner && other->stop_count > 0) {
                read->stop_count = other->stop_count;
                read->first_stop = other->first_stop;
                read->last = other->last;
                return true;
            }
        }
        read->first_stop = (int)known->drawing->stop_count;
        for (const svg_element *stop = owner + 1; stop < all + owner->end; stop = all + stop->end) {
            if (strcmp(stop->name, "stop") != 0) {
                continue;
            }
            read->stop_count++;
            if (!svg_within(read->first_stop + read->stop_count, MOST_STOPS, tr("gradient stops"),
                            stop->line, why) ||
                !add_stop(stop, &offset, &read->last, known->drawing, why)) {
                return false;
            }
        }
    }
    return true;
}

static const gradient *get_gradient(svg_gradients *known, const svg_element *element,
                                    problem *why) {
    for (size_t i = 0; i < known->count; i++) {
        if (known->read[i].links[0] == element) {
            return &known->read[i];
        }
    }
    known->read = alloc_grow(known->read, &known->capacity, known->count + 1, sizeof *known->read);
    gradient *read = &known->read[known->count++];
    *read = (gradient){0};
    bool good =
        svg_within((double)known->count, MOST_GRADIENTS, tr("gradients"), element->line, why) &&
        follow_links(known->tree, element, read, why) && read_stops(known, read, why) &&
        (read->stop_count < 2 || read_place(read, known->view, why));
    return good ? read : NULL;
}

// Whether the shape shows what comes after the gradient's last stop, or before its first.
static bool outreaches(const svg_painted *shape, double margin, svg_matrix placed, bool is_radial) {
    double slack = UNSEEN - margin * svg_matrix_stretch(placed) / svg_matrix_area(placed);
    for (size_t i = 0; i < svg_outline_samples(shape->outline); i++) {
        svg_point at = svg_matrix_undo(placed, svg_outline_sample(shape->outline, i));
        if (is_radial ? hypot(at.x, at.y) > 1 + slack : fabs(at.x - 0.5) > 0.5 + slack) {
            return true;
        }
    }
    return false;
}

static bool use_gradient(const gradient *used, const svg_painted *shape, double margin,
                         svg_paint *read, problem *why) {
    read->color = used->last;
    read->opacity = used->last.opacity;
    if (used->stop_count < 2) {
        return true;
    }
    svg_matrix placed = used->placed;
    if (used->fits_shape) {
        svg_box box = svg_outline_bounds(shape->outline);
        svg_matrix fit = {box.right - box.left, 0, 0, box.bottom - box.top, box.left, box.top};
        if (svg_matrix_area(fit) == 0) {
            read->opacity = 0;
            return true;
        }
        placed = svg_matrix_times(fit, placed);
    }
    svg_matrix whole = svg_matrix_times(shape->placed, placed);
    int line = used->links[0]->line;
    if (!(svg_matrix_stretch(whole) + fabs(whole.e) + fabs(whole.f) < LARGEST_MEASURE)) {
        return problem_set(why, NULL, line,
                           tr("a gradient is far larger than the picture; shrink it, or save the "
                              "picture as a PNG"));
    }
    if (svg_matrix_area(whole) < LEAST_AREA) { // programs disagree on what that shows
        return problem_set(
            why, NULL, line,
            tr("a gradient has no length; use a plain colour, or save the picture as a PNG"));
    }
    *read = (svg_paint){1, used->last, used->first_stop, used->stop_count, used->is_radial, whole};
    return !used->repeats || !outreaches(shape, margin, placed, used->is_radial) ||
           problem_set(why, NULL, line,
                       tr("a gradient that repeats cannot be drawn; remove spreadMethod, or save "
                          "the picture as a PNG"));
}

const svg_element *svg_paint_find(const svg_tree *in, const char *text, const char **rest) {
    *rest = text;
    const char *end = svg_take_word(&text, "url(") ? strchr(text, ')') : NULL;
    text += strspn(text, SVG_BLANKS "\"'");
    if (!end || *text++ != '#') {
        return NULL;
    }
    *rest = svg_skip_gap(end + 1);
    while (end > text && strchr(SVG_BLANKS "\"'", end[-1])) {
        end--;
    }
    return svg_tree_find(in, text, (size_t)(end - text));
}

static bool read_ink(svg_gradients *known, const svg_painted *shape, svg_property which,
                     svg_paint *read, problem *why) {
    const svg_element *element = shape->element;
    const char *text = element->style[which];
    text = text ? text : which == PROPERTY_FILL ? "black" : "none";
    const svg_element *server = svg_paint_find(known->tree, text, &text);
    if (is_gradient(server)) {
        const gradient *used = get_gradient(known, server, why);
        double margin = which == PROPERTY_STROKE ? shape->stroke_width / 2 : 0;
        return used && use_gradient(used, shape, margin, read, why);
    }
    if (server && strcmp(server->name, "pattern") == 0) {
        return svg_refuse_element(server->name, server->line, why);
    }
    if (!*text || svg_is(text, "none")) {
        return true;
    }
    if (!svg_color_parse(text, element->style[PROPERTY_COLOR], &read->color)) {
        return svg_style_refuse(element, svg_is(text, "currentcolor") ? PROPERTY_COLOR : which,
                                why);
    }
    read->opacity = read->color.opacity;
    return true;
}

bool svg_paint_read(svg_gradients *known, const svg_painted *shape, svg_property which,
                    svg_paint *read, problem *why) {
    *read = (svg_paint){0};
    svg_property fading = which == PROPERTY_FILL ? PROPERTY_FILL_OPACITY : PROPERTY_STROKE_OPACITY;
    double opacity;
    if (!svg_style_share(shape->element, fading, &opacity, why) ||
        (opacity > 0 && !read_ink(known, shape, which, read, why))) {
        return false;
    }
    read->opacity *= opacity;
    return true;
}
