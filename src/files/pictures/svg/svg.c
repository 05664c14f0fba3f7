#include "svg.h"

#include "alloc.h"
#include "svg_paint.h"
#include "svg_ready.h"
#include "svg_text.h"
#include "svg_tree.h"
#include "svg_writer.h"

#include <string.h>

enum { MOST_SHAPES = 2000 };

// These are drawn only where something refers to them, or are never drawn.
static const char UNDRAWN[] = "defs style linearGradient radialGradient stop clipPath mask filter "
                              "pattern marker symbol script view color-profile font";

// The size of the picture, and what it shows.
typedef struct svg_view {
    svg_point size;    // of the picture, in the units of its viewBox if it has one
    svg_point whole;   // what per cents are of
    svg_matrix placed; // from the root's units to the picture's, which begin at its top left
    double pixels;     // to a unit, at the width that the root gives
} svg_view;

typedef struct walk {
    const svg_tree *tree;
    svg_writer writer;
    problem *why;
    int shapes;
    svg_view view;
} walk;

// A width and height that were rounded still have the shape of their viewBox.
static const double SAME_SHAPE = 0.005;
static const double LEAST_SIDE = 1e-6;

// 0 when it is absent, or depends on a page.
static double get_side(const svg_element *root, const char *name) {
    const char *text = svg_attribute(root, name);
    double side;
    return text && svg_parse_length(text, 0, &side) ? side : 0;
}

static double alignment(const char *rule, const char *least, const char *most) {
    return strstr(rule, least) ? 0 : strstr(rule, most) ? 1 : 0.5;
}

// Gives the picture the shape of its width and height: by a margin, a crop or a stretch.
static void fit_shape(const svg_element *root, svg_point page, svg_view *view) {
    double wider = (page.x / page.y) / (view->size.x / view->size.y);
    if (fabs(wider - 1) <= SAME_SHAPE) {
        return;
    }
    const char *rule = svg_attribute(root, "preserveAspectRatio");
    rule = rule ? rule : "";
    svg_point box = view->size;
    if ((wider > 1) != (strstr(rule, "slice") != NULL)) {
        view->size.x *= wider;
    } else {
        view->size.y /= wider;
    }
    svg_matrix fit = {1,
                      0,
                      0,
                      1,
                      (view->size.x - box.x) * alignment(rule, "xMin", "xMax"),
                      (view->size.y - box.y) * alignment(rule, "YMin", "YMax")};
    if (strstr(rule, "none")) {
        fit = (svg_matrix){view->size.x / box.x, 0, 0, view->size.y / box.y, 0, 0};
    }
    view->placed = svg_matrix_times(fit, view->placed);
}

static bool read_view(const svg_element *root, svg_view *read, problem *why) {
    svg_point page = {get_side(root, "width"), get_side(root, "height")};
    svg_point corner = {0, 0};
    svg_point size = page;
    const char *box = svg_attribute(root, "viewBox");
    const char *at = box;
    if (box && *box &&
        !(svg_take_number(&at, &corner.x) && svg_take_number(&at, &corner.y) &&
          svg_take_number(&at, &size.x) && svg_take_number(&at, &size.y))) {
        return svg_refuse_value("viewBox", box, root->line, why);
    }
    if (size.x < LEAST_SIDE || size.y < LEAST_SIDE) {
        return problem_set(why, NULL, root->line,
                           tr("the picture has no size; add one, such as viewBox=\"0 0 100 100\""));
    }
    *read = (svg_view){size, size, {1, 0, 0, 1, -corner.x, -corner.y}, 1};
    if (page.x >= LEAST_SIDE && page.y >= LEAST_SIDE) {
        fit_shape(root, page, read);
        read->pixels = page.x / read->size.x;
    }
    return true;
}

// `placed`, with the root's own transform, which is in pixels and applies outside the viewBox.
static svg_matrix place_view(const svg_view *of, svg_matrix own) {
    own.e /= of->pixels;
    own.f /= of->pixels;
    return svg_matrix_times(own, of->placed);
}

static bool is_set(const svg_element *element, svg_property which, const char *usual) {
    return element->style[which] && !svg_is(element->style[which], usual);
}

static bool check_effects(const walk *job, const svg_element *element) {
    for (svg_property which = PROPERTY_MASK; which <= PROPERTY_BLEND; which++) {
        if (is_set(element, which, which == PROPERTY_BLEND ? "normal" : "none")) {
            return svg_refuse_feature(svg_property_name(which), element->line, job->why);
        }
    }
    for (svg_property which = PROPERTY_MARKER; which <= PROPERTY_MARKER_END; which++) {
        const char *rest;
        if (element->style[which] && svg_paint_find(job->tree, element->style[which], &rest)) {
            return svg_refuse_feature(svg_property_name(which), element->line, job->why);
        }
    }
    return !svg_attribute(element, "systemLanguage") ||
           svg_refuse_feature("systemLanguage", element->line, job->why);
}

// No extension is known here, so what needs one is left out.
static bool is_drawn(const svg_element *element) {
    return !svg_has_word(UNDRAWN, element->name, strlen(element->name)) &&
           !svg_attribute(element, "requiredExtensions");
}

// The first child that is for everybody. Failing that, one for some language, which is refused.
static const svg_element *choose_child(const svg_element *all, const svg_element *of) {
    const svg_element *chosen = NULL;
    for (int at = (int)(of - all) + 1; at < of->end; at = all[at].end) {
        const svg_element *child = &all[at];
        if (is_drawn(child) && !svg_attribute(child, "systemLanguage")) {
            return child;
        }
        chosen = is_drawn(child) ? child : chosen;
    }
    return chosen;
}

static bool is_at_origin(const char *text) {
    svg_point at = {1, 1};
    return svg_take_length(&text, 1, &at.x) && svg_take_length(&text, 1, &at.y) && at.x == 0 &&
           at.y == 0;
}

// Programs disagree about a transform with an origin of its own.
static bool read_transform(const svg_element *element, svg_matrix *read, problem *why) {
    const char *text = element->style[PROPERTY_TRANSFORM];
    if (!svg_matrix_parse(text ? text : "", read)) {
        return svg_style_refuse(element, PROPERTY_TRANSFORM, why);
    }
    bool only_shifts = read->a == 1 && read->b == 0 && read->c == 0 && read->d == 1;
    const char *origin = element->style[PROPERTY_TRANSFORM_ORIGIN];
    if (!only_shifts && origin && !is_at_origin(origin)) {
        return svg_style_refuse(element, PROPERTY_TRANSFORM_ORIGIN, why);
    }
    return only_shifts || !is_set(element, PROPERTY_TRANSFORM_BOX, "view-box") ||
           svg_style_refuse(element, PROPERTY_TRANSFORM_BOX, why);
}

static bool is_hidden(const svg_element *element) {
    return is_set(element, PROPERTY_VISIBILITY, "visible");
}

// From a <clipPath> to its only child, and from a <use> to what that stands for. Else NULL.
static const svg_element *step_into(const svg_tree *tree, const svg_element *from) {
    if (strcmp(from->name, "clipPath") == 0) {
        const char *units = svg_attribute(from, "clipPathUnits");
        bool one_child = from + 1 < tree->elements + from->end && from[1].end == from->end;
        return one_child && (!units || svg_is(units, "userspaceonuse")) ? from + 1 : NULL;
    }
    const char *link = svg_attribute(from, "href");
    link = link ? link : svg_attribute(from, "xlink:href");
    bool plain =
        strcmp(from->name, "use") == 0 && !svg_attribute(from, "x") && !svg_attribute(from, "y");
    return plain && link && link[0] == '#' ? svg_tree_find(tree, link + 1, strlen(link + 1)) : NULL;
}

// Editors put a clip round a page or a frame. Nothing here can cut, so a clip is taken only when
// it is one convex shape, and the writer then refuses whatever crosses its edge.
static bool add_clip(walk *job, const svg_element *element, svg_matrix placed) {
    enum { MOST_STEPS = 3 };
    if (!is_set(element, PROPERTY_CLIP_PATH, "none")) {
        return true;
    }
    const char *text = element->style[PROPERTY_CLIP_PATH];
    const char *rest;
    const svg_element *at = svg_paint_find(job->tree, text, &rest);
    if (rest != text && (!at || strcmp(at->name, "clipPath") != 0)) {
        return true; // a link to no clip counts as none
    }
    for (int step = 0; at && step < MOST_STEPS; step++, at = step_into(job->tree, at)) {
        svg_matrix own;
        if (is_set(at, PROPERTY_CLIP_PATH, "none") || !read_transform(at, &own, job->why)) {
            break;
        }
        placed = svg_matrix_times(placed, own);
        if (svg_is_shape(at) && !is_hidden(at) && !svg_style_is(at, PROPERTY_DISPLAY, "none") &&
            svg_writer_add_clip(&job->writer, at, placed)) {
            return true;
        }
    }
    return svg_refuse_feature("clip-path", element->line, job->why);
}

static bool add_element(walk *job, const svg_element *element, svg_matrix outer);

static bool add_content(walk *job, const svg_element *element, svg_matrix placed) {
    const svg_element *all = job->tree->elements;
    const char *name = element->name;
    if (svg_is_shape(element)) {
        return is_hidden(element) || svg_writer_add_shape(&job->writer, element, placed);
    }
    if (strcmp(name, "switch") == 0) {
        const svg_element *chosen = choose_child(all, element);
        return !chosen || add_element(job, chosen, placed);
    }
    if (element != all && strcmp(name, "g") != 0 && strcmp(name, "a") != 0) {
        return svg_refuse_element(name, element->line, job->why);
    }
    for (const svg_element *child = element + 1; child < all + element->end;
         child = all + child->end) {
        if (!add_element(job, child, placed)) {
            return false;
        }
    }
    return true;
}

static bool add_element(walk *job, const svg_element *element, svg_matrix outer) {
    if (!is_drawn(element) || svg_style_is(element, PROPERTY_DISPLAY, "none")) {
        return true;
    }
    double opacity;
    svg_matrix own;
    if (!svg_within(++job->shapes, MOST_SHAPES, tr("shapes and groups"), element->line, job->why) ||
        !svg_style_share(element, PROPERTY_OPACITY, &opacity, job->why) ||
        !read_transform(element, &own, job->why)) {
        return false;
    }
    own = element == job->tree->elements ? place_view(&job->view, own) : own;
    svg_matrix placed = svg_matrix_times(outer, own);
    if (opacity == 0 || svg_matrix_area(placed) == 0) {
        return true;
    }
    size_t outer_edges = job->writer.clip.count;
    bool good = check_effects(job, element) && add_clip(job, element, placed);
    if (good && opacity < 1) {
        size_t layer = svg_writer_open_layer(&job->writer, opacity);
        good = add_content(job, element, placed) &&
               svg_writer_close_layer(&job->writer, layer, element->line);
    } else if (good) {
        good = add_content(job, element, placed);
    }
    job->writer.clip.count = outer_edges;
    return good;
}

static bool draw_tree(const svg_tree *tree, svg_drawing *into, problem *why) {
    svg_view view = {.size = {0, 0}, .pixels = 1};
    if (!read_view(tree->elements, &view, why)) {
        return false;
    }
    into->width = view.size.x;
    into->height = view.size.y;
    into->scale = pow(10, -floor(log10(fmax(into->width, into->height))));
    svg_matrix scaled = {into->scale, 0, 0, into->scale, 0, 0};
    svg_gradients gradients = {.tree = tree, .view = view.whole, .drawing = into};
    walk job = {tree, {.drawing = into, .gradients = gradients, .why = why}, why, 0, view};
    bool good = add_element(&job, tree->elements, scaled);
    free(job.writer.gradients.read);
    return good;
}

// A theme keeps many drawings, so each gives back its room to grow.
static void *fitted(void *items, size_t *capacity, size_t count, size_t size) {
    *capacity = count ? count : *capacity;
    return count ? alloc_check(realloc(items, count * size)) : items;
}

bool svg_read(const char *path, const buffer *bytes, svg_drawing *read, problem *why) {
    if (svg_ready_find(bytes, read)) {
        return true;
    }
    *read = (svg_drawing){0};
    svg_tree tree;
    bool good = svg_tree_read(bytes, &tree, why) && svg_style_apply(&tree, why) &&
                draw_tree(&tree, read, why);
    svg_tree_free(&tree);
    read->parts = fitted(read->parts, &read->part_capacity, read->part_count, sizeof(svg_part));
    read->nodes = fitted(read->nodes, &read->node_capacity, read->node_count, sizeof(svg_node));
    if (!good) {
        svg_free(read);
        problem_set(why, path, why->line, "%s", why->reason);
    }
    return good;
}

void svg_free(svg_drawing *spent) {
    free(spent->parts);
    free(spent->nodes);
    free(spent->stops);
    *spent = (svg_drawing){0};
}
