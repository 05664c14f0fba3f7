#include "svg_pixels.h"

#include "alloc.h"
#include "line.h"
#include "pixels.h"

typedef struct svg_job {
    const svg_drawing *svg;
    const paints *colors;
    transform placed; // from the drawing's units to pixels
    float pen_scale;  // a stretched picture keeps its round pen
} svg_job;

static point stretched(transform by, float x, float y) {
    return point_add(point_scale(by.x_axis, x), point_scale(by.y_axis, y));
}

static point placed_at(transform by, float x, float y) {
    return point_add(by.origin, stretched(by, x, y));
}

static rect area_of(const svg_job *job, const svg_part *part, rect within) {
    svg_box box = part->bounds;
    transform spanned = {placed_at(job->placed, (float)box.left, (float)box.top),
                         point_scale(job->placed.x_axis, (float)(box.right - box.left)),
                         point_scale(job->placed.y_axis, (float)(box.bottom - box.top))};
    rect bounds = transform_bounds(&(image){.width = 1, .height = 1}, spanned);
    return rect_overlap(rect_inset(bounds, -ceilf((float)part->margin * job->pen_scale)), within);
}

static color color_of(svg_color given, const paints *colors) {
    color real = given.solid;
    switch (given.is_hex ? real.r << 16 | real.g << 8 | real.b : 0) {
    case 0xFF00FF: real = colors->main; break;
    case 0xFF80FF: real = colors->light; break;
    case 0xC000C0: real = colors->shade; break;
    case 0x800080: real = colors->outline; break;
    case 0x00FFFF: real = colors->accent; break;
    default: break;
    }
    real.a = 255;
    return real;
}

static uint32_t faded(uint32_t opaque, double opacity) {
    uint32_t alpha = (uint32_t)(opacity * 255 + 0.5);
    uint32_t made = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        made |= ((opaque >> shift & 255) * alpha + 127) / 255 << shift;
    }
    return made;
}

static void fill_ramp(const svg_job *job, const svg_paint *paint, uint32_t ramp[RAMP_LENGTH]) {
    const svg_stop *from = &job->svg->stops[paint->first_stop];
    const svg_stop *last = from + paint->stop_count - 1;
    for (int i = 0; i < RAMP_LENGTH; i++) {
        double along = (double)i / (RAMP_LENGTH - 1);
        while (from < last && from[1].offset <= along) {
            from++;
        }
        bool between = from < last && from->offset < along;
        const svg_stop *to = from + between;
        double share = between ? (along - from->offset) / (to->offset - from->offset) : 0;
        uint32_t opaque =
            pixel_mix(pixel_of(color_of(from->color, job->colors)),
                      pixel_of(color_of(to->color, job->colors)), (uint32_t)(share * 256));
        ramp[i] = faded(opaque, paint->opacity * (from->color.opacity * (1 - share) +
                                                  to->color.opacity * share));
    }
}

static transform onto_ramp(const svg_job *job, svg_matrix ramp) {
    transform placed = job->placed;
    point x = stretched(placed, (float)ramp.a, (float)ramp.b);
    point y = stretched(placed, (float)ramp.c, (float)ramp.d);
    point origin = placed_at(placed, (float)ramp.e, (float)ramp.f);
    float area = x.x * y.y - x.y * y.x;
    transform back = {{0, 0}, {y.y / area, -x.y / area}, {-y.x / area, x.x / area}};
    back.origin = stretched(back, -origin.x, -origin.y);
    return back;
}

static void add_outline(const svg_job *job, const svg_part *part, line *run, polygon *to) {
    static const line_cap CAPS[] = {
        [SVG_BUTT] = CAP_BUTT, [SVG_ROUND] = CAP_ROUND, [SVG_SQUARE] = CAP_SQUARE};
    line_pen pen = {part->pen.width * job->pen_scale, CAPS[part->pen.cap], part->pen.round_joins,
                    part->pen.miter_limit};
    const svg_node *end = job->svg->nodes + part->end;
    for (const svg_node *node = job->svg->nodes + part->start; node < end; node++) {
        point at = placed_at(job->placed, node->x, node->y);
        if (node->command == 'C') {
            line_curve_to(run, at, placed_at(job->placed, node[1].x, node[1].y),
                          placed_at(job->placed, node[2].x, node[2].y));
            node += 2;
        } else {
            line_to(run, at);
        }
        if (node + 1 == end || node[1].command == 'M') {
            if (part->step == SVG_STROKE) {
                line_add_stroke(run, node->command == 'Z', &pen, to);
            } else {
                line_add_inside(run, to);
            }
            run->count = 0;
        }
    }
}

static void paint(const svg_job *job, const svg_part *part, polygon *outline) {
    uint32_t ramp[RAMP_LENGTH];
    polygon_ink ink = {.is_radial = part->paint.is_radial, .even_odd = part->even_odd};
    if (part->paint.stop_count) {
        fill_ramp(job, &part->paint, ramp);
        ink.ramp = ramp;
        ink.onto_ramp = onto_ramp(job, part->paint.placed);
    } else {
        ink.solid = faded(pixel_of(color_of(part->paint.color, job->colors)), part->paint.opacity);
    }
    polygon_fill(outline, &ink);
}

static void draw_parts(image *onto, const svg_job *job, size_t start, size_t end);

// NOLINTNEXTLINE(misc-no-recursion): as deep as groups may be nested
static void draw_layer(image *onto, const svg_job *job, const svg_part *layer, rect rest) {
    while (rest.h >= 1) {
        rect band = picture_cut_band(&rest);
        svg_job moved = *job;
        moved.placed.origin = point_sub(job->placed.origin, (point){band.x, band.y});
        image *apart = image_create(IMAGE_TRANSLUCENT, (int)band.w, (int)band.h);
        draw_parts(apart, &moved, layer->start, layer->end);
        image_draw_tinted(onto, apart, transform_at(band.x, band.y),
                          color_fade(color_hex(0xFFFFFF), (float)layer->paint.opacity));
        image_release(apart);
    }
}

// NOLINTNEXTLINE(misc-no-recursion)
static void draw_parts(image *onto, const svg_job *job, size_t start, size_t end) {
    polygon outline = {.onto = onto};
    line run = {0};
    for (size_t i = start; i < end;) {
        const svg_part *part = &job->svg->parts[i];
        rect area = area_of(job, part, onto->clip);
        bool seen = area.w >= 1 && area.h >= 1;
        if (seen && part->step == SVG_LAYER) {
            draw_layer(onto, job, part, area);
        } else if (seen) {
            add_outline(job, part, &run, &outline);
            paint(job, part, &outline);
        }
        i = part->step == SVG_LAYER ? part->end : i + 1;
    }
    free(run.points);
    polygon_free(&outline);
}

void svg_pixels_draw(image *onto, const svg_drawing *svg, transform placed, const paints *colors) {
    point x = point_scale(placed.x_axis, (float)(1 / (svg->width * svg->scale)));
    point y = point_scale(placed.y_axis, (float)(1 / (svg->height * svg->scale)));
    svg_job job = {svg, colors, {placed.origin, x, y}, (hypotf(x.x, y.x) + hypotf(x.y, y.y)) / 2};
    draw_parts(onto, &job, 0, svg->part_count);
}
