#include "svg_writer.h"

#include "alloc.h"
#include "svg_paint.h"
#include "svg_text.h"
#include "svg_tree.h"

#include <string.h>

enum {
    MOST_NUMBERS = 50000,
    MOST_REACH = 50,       // times the picture's size
    MOST_COATS = 200,      // of paint over the whole picture
    GRADIENT_COATS = 6,    // what one coat of a gradient counts as
    LONGEST_MITER = 26,    // that SDL2_image draws, in widths of its stroke
    MOST_CROSSINGS = 4000, // of the picture, by all the outlines
};

// These are shares of the picture's longer side.
static const double NUDGE = 0.001;
static const double UNSEEN_CUT = 0.003;
static const double MOST_STROKE_ERROR = 0.01;

typedef struct figure {
    svg_painted painted;
    svg_paint fill, stroke;
    double miter_limit;
    const char *cap, *join;
    svg_box bounds;
    double margin;
} figure;

static svg_point size_of(const svg_drawing *drawing) {
    return (svg_point){drawing->width * drawing->scale, drawing->height * drawing->scale};
}

static double longer_side(const svg_drawing *drawing) {
    return fmax(size_of(drawing).x, size_of(drawing).y);
}

static svg_part *add_part(svg_drawing *to, svg_step step) {
    to->parts = alloc_grow(to->parts, &to->part_capacity, to->part_count + 1, sizeof *to->parts);
    to->parts[to->part_count] =
        (svg_part){step, SVG_NOWHERE, 0, 1, to->shapes.length, to->shapes.length};
    return &to->parts[to->part_count++];
}

static void add_span(svg_drawing *to, const svg_part *shape) {
    svg_box box = shape->bounds;
    to->spans = alloc_grow(to->spans, &to->span_capacity, to->span_count + 1, sizeof *to->spans);
    to->spans[to->span_count++] =
        (svg_span){shape->start,     (float)box.left,   (float)box.top,
                   (float)box.right, (float)box.bottom, (float)shape->margin};
}

static void cover(svg_part *part, const svg_part *other) {
    part->bounds = svg_box_join(part->bounds, other->bounds);
    part->margin = fmax(part->margin, other->margin);
}

static void join_last_parts(svg_drawing *of) {
    svg_part *last = &of->parts[of->part_count - 1];
    if (of->part_count > 1 && last[-1].step == SVG_SHAPES) {
        cover(&last[-1], last);
        last[-1].end = last->end;
        of->part_count--;
    }
}

static void end_path(svg_writer *writer, double opacity) {
    buffer *out = &writer->drawing->shapes;
    writer->last_opacity = opacity;
    writer->last_opacity_at = out->length;
    if (opacity < 1) {
        svg_write_attribute(out, "opacity", opacity);
    }
    buffer_add(out, "/>");
}

static void write_paint(const char *name, const svg_paint *paint, int number, buffer *out) {
    if (paint->gradient) {
        buffer_printf(out, " %s=\"url(#p%d)\"", name, number);
    } else {
        svg_color_write(out, name, paint->color);
    }
}

// It has both paints only when they are colours, and equally opaque.
static void write_path(svg_writer *writer, const figure *of, bool filled, bool stroked) {
    buffer *out = &writer->drawing->shapes;
    const svg_paint *paint = filled ? &of->fill : &of->stroke;
    writer->paints += filled + stroked;
    if (paint->gradient) {
        svg_paint_write_gradient(paint, writer->paints, out);
    }
    buffer_add(out, "<path");
    svg_outline_write(of->painted.outline, of->painted.placed, out);
    if (!filled) {
        buffer_add(out, " fill=\"none\"");
    } else {
        write_paint("fill", &of->fill, writer->paints, out);
        if (svg_style_is(of->painted.element, PROPERTY_FILL_RULE, "evenodd")) {
            buffer_add(out, " fill-rule=\"evenodd\"");
        }
    }
    if (stroked) {
        svg_matrix placed = of->painted.placed;
        double scale = (hypot(placed.a, placed.c) + hypot(placed.b, placed.d)) / 2;
        write_paint("stroke", &of->stroke, writer->paints, out);
        svg_write_attribute(out, "stroke-width", of->painted.stroke_width * scale);
        svg_write_word(out, "stroke-linecap", of->cap);
        svg_write_word(out, "stroke-linejoin", of->join);
        if (strcmp(of->join, "miter") == 0) {
            svg_write_attribute(out, "stroke-miterlimit", of->miter_limit);
        }
    }
    end_path(writer, paint->opacity);
}

static bool is_stroke_first(const svg_element *element) {
    const char *order = element->style[PROPERTY_PAINT_ORDER];
    const char *stroke = order ? strstr(order, "stroke") : NULL;
    const char *fill = stroke ? strstr(order, "fill") : NULL;
    return stroke && (!fill || stroke < fill);
}

static void write_shape(svg_writer *writer, const figure *of) {
    bool filled = of->fill.opacity > 0;
    bool stroked = of->stroke.opacity > 0;
    bool stroke_first = is_stroke_first(of->painted.element);
    svg_part *part = add_part(writer->drawing, SVG_SHAPES);
    if (filled && stroked &&
        (stroke_first || of->fill.gradient || of->stroke.gradient ||
         of->fill.opacity != of->stroke.opacity)) {
        write_path(writer, of, !stroke_first, stroke_first);
        write_path(writer, of, stroke_first, !stroke_first);
    } else {
        write_path(writer, of, filled, stroked);
    }
    part->bounds = of->bounds;
    part->margin = of->margin;
    part->end = writer->drawing->shapes.length;
    add_span(writer->drawing, part);
    join_last_parts(writer->drawing);
}

static bool has_dashes(const char *text) {
    double length = 0;
    while (text && length == 0 && svg_take_length(&text, 1, &length)) {
    }
    return length > 0;
}

static const char *keyword_of(const svg_element *element, svg_property which, const char *other,
                              const char *usual) {
    return svg_style_is(element, which, "round") ? "round"
           : svg_style_is(element, which, other) ? other
                                                 : usual;
}

static bool read_stroke(svg_writer *writer, figure *of) {
    const svg_element *element = of->painted.element;
    const char *width = element->style[PROPERTY_STROKE_WIDTH];
    const char *limit = element->style[PROPERTY_MITER_LIMIT];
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
    if (!limit || !svg_parse_length(limit, 0, &of->miter_limit)) {
        of->miter_limit = 4;
    }
    of->miter_limit = fmax(of->miter_limit, 1);
    of->cap = keyword_of(element, PROPERTY_CAP, "square", "butt");
    of->join = keyword_of(element, PROPERTY_JOIN, "bevel", "miter");
    return !has_dashes(element->style[PROPERTY_DASHES]) ||
           svg_refuse_feature(svg_property_name(PROPERTY_DASHES), element->line, writer->why);
}

// SDL2_image's pen is always round, where a transform would make it an oval.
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
    bool pointed = of->join && strcmp(of->join, "miter") == 0;
    of->margin = (width * (pointed ? fmin(of->miter_limit + 1, LONGEST_MITER) : 2) / 2 +
                  NUDGE * longer_side(writer->drawing)) /
                 fmin(size.x, size.y);
    of->bounds =
        (svg_box){box.left / size.x, box.top / size.y, box.right / size.x, box.bottom / size.y};
    double across = fmin(fmax(box.right - box.left, 0) + width, size.x) / size.x;
    double down = fmin(fmax(box.bottom - box.top, 0) + width, size.y) / size.y;
    writer->coats +=
        across * down * (of->fill.gradient || of->stroke.gradient ? GRADIENT_COATS : 1);
    return true;
}

// SDL2_image's time goes on the area that it fills, and on the edges that each row of pixels meets.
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
        if (hypot(to.x - from.x, to.y - from.y) > NUDGE * NUDGE) {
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

static bool paint_outline(svg_writer *writer, const svg_element *element, svg_outline *outline,
                          svg_matrix placed) {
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
    if (made.stroke.opacity > 0) {
        if (strcmp(made.cap, "butt") == 0 && strcmp(made.join, "miter") == 0) {
            svg_outline_patch_corners(outline, made.painted.stroke_width);
        }
        double nudge = NUDGE * longer_side(writer->drawing) / svg_matrix_stretch(placed);
        svg_outline_part_ends(outline, nudge, strcmp(made.cap, "round") == 0,
                              strcmp(made.cap, made.join) != 0);
    }
    write_shape(writer, &made);
    return true;
}

bool svg_writer_add_shape(svg_writer *writer, const svg_element *shape, svg_matrix placed) {
    svg_outline outline = {0};
    bool good = svg_shape_read(shape, writer->gradients.view, &outline, writer->why) &&
                (outline.count == 0 || paint_outline(writer, shape, &outline, placed));
    free(outline.segments);
    return good;
}

svg_layer svg_writer_open_layer(svg_writer *writer, double opacity) {
    add_part(writer->drawing, SVG_OPEN_LAYER)->opacity = opacity;
    return (svg_layer){writer->drawing->part_count - 1, writer->paints};
}

bool svg_writer_close_layer(svg_writer *writer, svg_layer opened, int line) {
    svg_drawing *drawing = writer->drawing;
    svg_part *layer = &drawing->parts[opened.part];
    int paints = writer->paints - opened.paints_before;
    if (paints > 1) {
        for (size_t i = opened.part + 1; i < drawing->part_count; i++) {
            cover(layer, &drawing->parts[i]);
        }
        svg_box box = layer->bounds;
        double spare = 2 * layer->margin;
        writer->coats +=
            fmin(box.right - box.left + spare, 1) * fmin(box.bottom - box.top + spare, 1);
        add_part(drawing, SVG_CLOSE_LAYER);
        return svg_within(writer->coats, MOST_COATS, tr("coats of paint"), line, writer->why);
    }
    drawing->part_count--;
    if (paints == 1) { // which can fade by itself
        drawing->shapes.length = writer->last_opacity_at;
        end_path(writer, writer->last_opacity * layer->opacity);
        *layer = layer[1];
        layer->end = drawing->shapes.length;
        join_last_parts(drawing);
    }
    return true;
}
