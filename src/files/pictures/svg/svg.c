#include "svg.h"

#include "alloc.h"
#include "svg_refusal.h"
#include "svg_shape.h"
#include "svg_style.h"
#include "svg_text.h"
#include "svg_view.h"
#include "svg_writer.h"

#include <string.h>

enum { MOST_SHAPES = 2000 };

// These are drawn only where something refers to them, or are never drawn.
static const char UNDRAWN[] = "defs style linearGradient radialGradient stop clipPath mask filter "
                              "pattern marker symbol script view color-profile font";

typedef struct walk {
    const svg_tree *tree;
    svg_writer writer;
    problem *why;
    int shapes;
    svg_view view;
} walk;

static bool is_set(const svg_element *element, svg_property which, const char *usual) {
    return element->style[which] && !svg_is(element->style[which], usual);
}

static bool check_effects(const walk *job, const svg_element *element) {
    for (svg_property which = PROPERTY_CLIP_PATH; which <= PROPERTY_BLEND; which++) {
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
    static const char *const CONDITIONS[] = {"systemLanguage", "requiredExtensions"};
    for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++) {
        if (svg_attribute(element, CONDITIONS[i])) {
            return svg_refuse_feature(CONDITIONS[i], element->line, job->why);
        }
    }
    return true;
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

static bool add_element(walk *job, const svg_element *element, svg_matrix outer);

static bool add_content(walk *job, const svg_element *element, svg_matrix placed) {
    const svg_element *all = job->tree->elements;
    const char *name = element->name;
    if (svg_is_shape(element)) {
        return is_hidden(element) || svg_writer_add_shape(&job->writer, element, placed);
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
    if (svg_has_word(UNDRAWN, element->name, strlen(element->name)) ||
        svg_style_is(element, PROPERTY_DISPLAY, "none")) {
        return true;
    }
    double opacity;
    svg_matrix own;
    if (!svg_within(++job->shapes, MOST_SHAPES, tr("shapes and groups"), element->line, job->why) ||
        !svg_style_share(element, PROPERTY_OPACITY, &opacity, job->why) ||
        !read_transform(element, &own, job->why)) {
        return false;
    }
    own = element == job->tree->elements ? svg_view_place(&job->view, own) : own;
    svg_matrix placed = svg_matrix_times(outer, own);
    if (opacity == 0 || svg_matrix_area(placed) == 0) {
        return true;
    }
    if (!check_effects(job, element)) {
        return false;
    }
    if (opacity == 1) {
        return add_content(job, element, placed);
    }
    svg_layer layer = svg_writer_open_layer(&job->writer, opacity);
    return add_content(job, element, placed) &&
           svg_writer_close_layer(&job->writer, layer, element->line);
}

static bool draw_tree(const svg_tree *tree, svg_drawing *into, problem *why) {
    svg_view view;
    if (!svg_view_read(tree->elements, &view, why)) {
        return false;
    }
    into->width = view.size.x;
    into->height = view.size.y;
    into->scale = pow(10, -floor(log10(fmax(into->width, into->height))));
    svg_matrix scaled = {into->scale, 0, 0, into->scale, 0, 0};
    svg_gradients gradients = {.tree = tree, .view = view.whole, .stops = &into->stops};
    walk job = {tree, {.drawing = into, .gradients = gradients, .why = why}, why, 0, view};
    bool good = add_element(&job, tree->elements, scaled);
    free(job.writer.gradients.read);
    return good;
}

bool svg_read(const char *path, const buffer *bytes, svg_drawing *read, problem *why) {
    *read = (svg_drawing){0};
    svg_tree tree;
    bool good = svg_tree_read(bytes, &tree, why) && svg_style_apply(&tree, why) &&
                draw_tree(&tree, read, why);
    svg_tree_free(&tree);
    if (!good) {
        svg_free(read);
        problem_set(why, path, why->line, "%s", why->reason);
    }
    return good;
}

void svg_free(svg_drawing *spent) {
    buffer_free(&spent->stops);
    buffer_free(&spent->shapes);
    free(spent->parts);
    free(spent->spans);
    *spent = (svg_drawing){0};
}

static bool may_show(const svg_drawing *of, const svg_span *shape, svg_placing placed) {
    svg_matrix onto = {placed.across_x, placed.across_y, placed.down_x,
                       placed.down_y,   placed.x,        placed.y};
    svg_box box = SVG_NOWHERE;
    for (int corner = 0; corner < 4; corner++) {
        svg_point at = svg_matrix_apply(onto, (svg_point){corner % 2 ? shape->right : shape->left,
                                                          corner / 2 ? shape->bottom : shape->top});
        box = svg_box_join(box, (svg_box){at.x, at.y, at.x, at.y});
    }
    // A stretched picture keeps its round pen, so the larger of its two scales counts.
    double scale = fmax(hypot(onto.a, onto.b) / of->width, hypot(onto.c, onto.d) / of->height);
    double spare = 1 + shape->margin * fmin(of->width, of->height) * scale;
    return box.right + spare >= 0 && box.bottom + spare >= 0 && box.left - spare <= placed.width &&
           box.top - spare <= placed.height;
}

// Reading and flattening a shape costs SDL2_image as much off the image as on it.
static void write_shapes(const svg_drawing *of, const svg_part *shapes, svg_placing placed,
                         buffer *out) {
    for (size_t i = 0; i < of->span_count && of->spans[i].start < shapes->end; i++) {
        const svg_span *shape = &of->spans[i];
        size_t end = i + 1 < of->span_count ? shape[1].start : of->shapes.length;
        if (shape->start >= shapes->start && may_show(of, shape, placed)) {
            buffer_add_bytes(out, of->shapes.bytes + shape->start, end - shape->start);
        }
    }
}

void svg_write_part(const svg_drawing *of, const svg_part *shapes, svg_placing placed,
                    buffer *out) {
    double across = of->width * of->scale;
    double down = of->height * of->scale;
    const double matrix[] = {placed.across_x / across,
                             placed.across_y / across,
                             placed.down_x / down,
                             placed.down_y / down,
                             placed.x,
                             placed.y};
    buffer_printf(out, "<svg width=\"%d\" height=\"%d\">", placed.width, placed.height);
    buffer_add_bytes(out, of->stops.bytes, of->stops.length);
    buffer_add(out, "<g transform=\"matrix(");
    for (size_t i = 0; i < COUNT_OF(matrix); i++) {
        svg_write_number(out, matrix[i], SVG_PLACES);
    }
    buffer_add(out, ")\">");
    write_shapes(of, shapes, placed, out);
    buffer_add(out, "</g></svg>");
}
