#include "svg_writer.h"

#include "alloc.h"
#include "svg_paint.h"
#include "svg_text.h"
#include "svg_tree.h"

#include <float.h>
#include <string.h>

enum {
    MOST_NUMBERS = 50000,
    MOST_REACH = 50,       // times the picture's size
    MOST_COATS = 200,      // of paint over the whole picture
    GRADIENT_COATS = 6,    // what one coat of a gradient counts as
    LONGEST_MITER = 26,    // in widths of its stroke
    MOST_CROSSINGS = 4000, // of the picture, by all the outlines
};

// These are shares of the picture's longer side.
static const double NO_LENGTH = 1e-6;
static const double UNSEEN_CUT = 0.003;
static const double MOST_STROKE_ERROR = 0.01;

typedef struct figure {
    svg_painted painted;
    svg_paint fill, stroke;
    svg_pen pen;
    svg_box bounds;
    double margin;
} figure;

static svg_point size_of(const svg_drawing *drawing) {
    return (svg_point){drawing->width * drawing->scale, drawing->height * drawing->scale};
}

static double longer_side(const svg_drawing *drawing) {
    return fmax(size_of(drawing).x, size_of(drawing).y);
}

static void add_part(svg_drawing *to, svg_part added) {
    to->parts = alloc_grow(to->parts, &to->part_capacity, to->part_count + 1, sizeof *to->parts);
    to->parts[to->part_count++] = added;
}

static void add_nodes(svg_drawing *to, const svg_painted *of) {
    for (size_t i = 0; i < of->outline->count; i++) {
        const svg_segment *each = &of->outline->segments[i];
        const svg_point points[] = {each->handles[0], each->handles[1], each->to};
        to->nodes = alloc_grow(to->nodes, &to->node_capacity, to->node_count + COUNT_OF(points),
                               sizeof *to->nodes);
        for (size_t j = each->command == 'C' ? 0 : 2; j < COUNT_OF(points); j++) {
            svg_point at = svg_matrix_apply(of->placed, points[j]);
            to->nodes[to->node_count++] = (svg_node){each->command, (float)at.x, (float)at.y};
        }
    }
}

static bool is_stroke_first(const svg_element *element) {
    const char *order = element->style[PROPERTY_PAINT_ORDER];
    const char *stroke = order ? strstr(order, "stroke") : NULL;
    const char *fill = stroke ? strstr(order, "fill") : NULL;
    return stroke && (!fill || stroke < fill);
}

static void add_figure(svg_drawing *to, const figure *of) {
    const svg_element *element = of->painted.element;
    size_t start = to->node_count;
    add_nodes(to, &of->painted);
    bool even_odd = svg_style_is(element, PROPERTY_FILL_RULE, "evenodd");
    const svg_part parts[] = {
        {SVG_FILL, even_odd, of->bounds, 0, start, to->node_count, of->fill, of->pen},
        {SVG_STROKE, false, of->bounds, of->margin, start, to->node_count, of->stroke, of->pen}};
    for (int i = 0; i < 2; i++) {
        const svg_part *next = &parts[is_stroke_first(element) ? 1 - i : i];
        if (next->paint.opacity > 0) {
            add_part(to, *next);
        }
    }
}

static bool has_dashes(const char *text) {
    double length = 0;
    while (text && length == 0 && svg_take_length(&text, 1, &length)) {
    }
    return length > 0;
}

static svg_pen pen_of(const svg_painted *shape) {
    const svg_element *element = shape->element;
    const char *text = element->style[PROPERTY_MITER_LIMIT];
    double limit;
    if (!text || !svg_parse_length(text, 0, &limit)) {
        limit = 4;
    }
    bool round = svg_style_is(element, PROPERTY_JOIN, "round");
    bool pointed = !round && !svg_style_is(element, PROPERTY_JOIN, "bevel");
    svg_matrix placed = shape->placed;
    double scale = (hypot(placed.a, placed.c) + hypot(placed.b, placed.d)) / 2;
    return (svg_pen){(float)fmin(shape->stroke_width * scale, FLT_MAX),
                     svg_style_is(element, PROPERTY_CAP, "round")    ? SVG_ROUND
                     : svg_style_is(element, PROPERTY_CAP, "square") ? SVG_SQUARE
                                                                     : SVG_BUTT,
                     round, pointed ? (float)fmin(fmax(limit, 1), LONGEST_MITER) : 1};
}

static bool read_stroke(svg_writer *writer, figure *of) {
    const svg_element *element = of->painted.element;
    const char *width = element->style[PROPERTY_STROKE_WIDTH];
    double *thickness = &of->painted.stroke_width;
    bool has_width =
        svg_parse_length(width ? width : "1", svg_diagonal(writer->gradients.view), thickness);
    if ((!has_width || *thickness > 0) &&
        !svg_paint_read(&writer->gradients, &of->painted, PROPERTY_STROKE, &of->stroke,
                        writer->why)) {
        return false;
    }
    if (of->stroke.opacity == 0) {
        *thickness = 0;
        return true;
    }
    if (!has_width) {
        return svg_style_refuse(element, PROPERTY_STROKE_WIDTH, writer->why);
    }
    of->pen = pen_of(&of->painted);
    return !has_dashes(element->style[PROPERTY_DASHES]) ||
           svg_refuse_feature(svg_property_name(PROPERTY_DASHES), element->line, writer->why);
}

// The pen is always round, where a transform would make it an oval.
static bool check_pen(const svg_writer *writer, const svg_painted *of) {
    double most = svg_matrix_stretch(of->placed);
    double error = of->stroke_width * (most - svg_matrix_area(of->placed) / most) / 2;
    return error <= MOST_STROKE_ERROR * longer_side(writer->drawing) ||
           problem_set(writer->why, NULL, of->element->line,
                       tr("a stroke that is stretched or skewed cannot be drawn; convert it to a "
                          "path, or save the picture as a PNG"));
}

// Finds its bounds, and how far its outline runs.
static bool measure(svg_writer *writer, figure *of, double *length) {
    const svg_outline *outline = of->painted.outline;
    double width = of->painted.stroke_width * svg_matrix_stretch(of->painted.placed);
    double reach = MOST_REACH * longer_side(writer->drawing) - width;
    svg_box box = SVG_NOWHERE;
    svg_point last = {0, 0};
    for (const svg_segment *each = outline->segments; each < outline->segments + outline->count;
         each++) {
        const svg_point points[] = {each->handles[0], each->handles[1], each->to};
        for (size_t i = each->command == 'C' ? 0 : 2; i < COUNT_OF(points); i++) {
            svg_point at = svg_matrix_apply(of->painted.placed, points[i]);
            if (!(fabs(at.x) <= reach && fabs(at.y) <= reach)) {
                return problem_set(
                    writer->why, NULL, of->painted.element->line,
                    tr("something here reaches more than %d times the picture's size; remove it"),
                    MOST_REACH);
            }
            box = svg_box_join(box, (svg_box){at.x, at.y, at.x, at.y});
            *length += each->command == 'M' ? 0 : fmax(fabs(at.x - last.x), fabs(at.y - last.y));
            last = at;
        }
        *length += width;
    }
    svg_point size = size_of(writer->drawing);
    of->margin = width * fmax(of->pen.miter_limit, 1.5) / 2; // a square cap's corner is at 1.41
    of->bounds = box;
    double across = fmin(fmax(box.right - box.left, 0) + width, size.x) / size.x;
    double down = fmin(fmax(box.bottom - box.top, 0) + width, size.y) / size.y;
    writer->coats +=
        across * down * (of->fill.stop_count || of->stroke.stop_count ? GRADIENT_COATS : 1);
    return true;
}

// A drawing's time goes on the area that it fills, and on the edges that each row of pixels meets.
static bool add_work(svg_writer *writer, figure *of) {
    double length = 0;
    if (!measure(writer, of, &length)) {
        return false;
    }
    int numbers = of->painted.outline->numbers;
    int line = of->painted.element->line;
    writer->numbers += numbers;
    writer->crossings += numbers > 0 ? length / longer_side(writer->drawing) : 0;
    return svg_within(writer->numbers, MOST_NUMBERS, tr("numbers in all paths"), line,
                      writer->why) &&
           svg_within(writer->coats, MOST_COATS, tr("coats of paint"), line, writer->why) &&
           svg_within(writer->crossings, MOST_CROSSINGS, tr("lines right across it"), line,
                      writer->why);
}

static double beyond(svg_edge edge, svg_point at) {
    return at.x * edge.across + at.y * edge.down - edge.limit;
}

// The furthest that the outline goes past the edge.
static double overshoot(const svg_outline *outline, svg_matrix placed, svg_edge edge) {
    double most = -INFINITY;
    for (size_t i = 0; i < svg_outline_samples(outline); i++) {
        most = fmax(most, beyond(edge, svg_matrix_apply(placed, svg_outline_sample(outline, i))));
    }
    return most;
}

static bool check_clip(const svg_writer *writer, const svg_painted *of) {
    double spare = UNSEEN_CUT * longer_side(writer->drawing) -
                   of->stroke_width * svg_matrix_stretch(of->placed) / 2;
    for (size_t i = 0; i < writer->clip.count; i++) {
        if (overshoot(of->outline, of->placed, writer->clip.edges[i]) > spare) {
            return svg_refuse_feature("clip-path", of->element->line, writer->why);
        }
    }
    return true;
}

// A shape is convex when it lies all on one side of each of its edges.
static bool add_edge(svg_writer *writer, const svg_outline *outline, svg_matrix placed,
                     svg_point from, svg_point to) {
    double unseen = UNSEEN_CUT * longer_side(writer->drawing);
    double length = hypot(to.x - from.x, to.y - from.y);
    svg_edge edge = {(to.y - from.y) / length, (from.x - to.x) / length, 0};
    edge.limit = beyond(edge, from);
    if (overshoot(outline, placed, edge) > unseen) {
        edge = (svg_edge){-edge.across, -edge.down, -edge.limit};
    }
    svg_point size = size_of(writer->drawing);
    svg_point furthest = {edge.across > 0 ? size.x : 0, edge.down > 0 ? size.y : 0};
    if (beyond(edge, furthest) > unseen) {
        writer->clip.edges[writer->clip.count++] = edge;
    }
    return overshoot(outline, placed, edge) <= unseen;
}

bool svg_writer_add_clip(svg_writer *writer, const svg_element *shape, svg_matrix placed) {
    svg_outline outline = {0};
    bool good = svg_shape_read(shape, writer->gradients.view, &outline, writer->why);
    size_t samples = svg_outline_samples(&outline);
    int edges = 0;
    good = good && writer->clip.count + samples <= SVG_MOST_CLIP_EDGES;
    for (size_t i = 0; good && i < samples; i++) {
        svg_point from = svg_matrix_apply(placed, svg_outline_sample(&outline, i));
        svg_point to = svg_matrix_apply(placed, svg_outline_sample(&outline, (i + 1) % samples));
        if (hypot(to.x - from.x, to.y - from.y) > NO_LENGTH) {
            good = add_edge(writer, &outline, placed, from, to);
            edges++;
        }
    }
    for (size_t i = 1; i < outline.count; i++) {
        good = good && outline.segments[i].command != 'M'; // a second run may be a hole
    }
    writer->numbers += outline.numbers;
    free(outline.segments);
    return good && edges >= 3 && writer->numbers <= MOST_NUMBERS;
}

static bool paint_outline(svg_writer *writer, const svg_element *element,
                          const svg_outline *outline, svg_matrix placed) {
    figure made = {.painted = {element, outline, placed, 0}};
    if (!svg_paint_read(&writer->gradients, &made.painted, PROPERTY_FILL, &made.fill,
                        writer->why) ||
        !read_stroke(writer, &made)) {
        return false;
    }
    if (outline->count == 2 && outline->segments[1].command != 'C') {
        made.fill = (svg_paint){0}; // a line has no inside
    }
    if (made.fill.opacity == 0 && made.stroke.opacity == 0) {
        return true;
    }
    if (!add_work(writer, &made) || !check_pen(writer, &made.painted) ||
        !check_clip(writer, &made.painted)) {
        return false;
    }
    add_figure(writer->drawing, &made);
    return true;
}

bool svg_writer_add_shape(svg_writer *writer, const svg_element *shape, svg_matrix placed) {
    svg_outline outline = {0};
    bool good = svg_shape_read(shape, writer->gradients.view, &outline, writer->why) &&
                (outline.count == 0 || paint_outline(writer, shape, &outline, placed));
    free(outline.segments);
    return good;
}

size_t svg_writer_open_layer(svg_writer *writer, double opacity) {
    add_part(writer->drawing,
             (svg_part){.step = SVG_LAYER, .bounds = SVG_NOWHERE, .paint.opacity = opacity});
    return writer->drawing->part_count - 1;
}

bool svg_writer_close_layer(svg_writer *writer, size_t opened, int line) {
    svg_drawing *drawing = writer->drawing;
    svg_part *layer = &drawing->parts[opened];
    layer->start = opened + 1;
    layer->end = drawing->part_count;
    if (layer->end - layer->start <= 1) { // one part can fade by itself
        if (layer->end > layer->start) {
            layer[1].paint.opacity *= layer->paint.opacity;
            *layer = layer[1];
        }
        drawing->part_count--;
        return true;
    }
    for (size_t i = layer->start; i < layer->end; i++) {
        layer->bounds = svg_box_join(layer->bounds, drawing->parts[i].bounds);
        layer->margin = fmax(layer->margin, drawing->parts[i].margin);
    }
    svg_box box = layer->bounds;
    svg_point size = size_of(drawing);
    double spare = 2 * layer->margin;
    writer->coats += fmin((box.right - box.left + spare) / size.x, 1) *
                     fmin((box.bottom - box.top + spare) / size.y, 1);
    return svg_within(writer->coats, MOST_COATS, tr("coats of paint"), line, writer->why);
}
