#include "square_shape.h"

#include "picture.h"

#include <assert.h>

// In board units.
static const float OVERHANG = 0.17f;
static const float WALL = 0.05f;
static const float RIM = 0.04f; // the darker band along the bottom, which gives thickness
static const float POINT_LENGTH = 0.15f;
static const float POINT_HALF_WIDTH = 0.17f;
static const float SEAM_ROUNDING = 0.22f; // of the rounding at a bend

// SVG is written in thousandths, so that it needs no decimal point.
static const float FINE = 1000;

static side side_towards(grid of, int square, int other) {
    if (other < 1 || other > of.squares) {
        return SIDE_NONE;
    }
    point step = point_sub(grid_center(of, other), grid_center(of, square));
    return step.y < 0 ? SIDE_TOP : step.y > 0 ? SIDE_BOTTOM : step.x > 0 ? SIDE_RIGHT : SIDE_LEFT;
}

square_shape square_shape_of(grid of, int square) {
    return (square_shape){side_towards(of, square, square - 1),
                          side_towards(of, square, square + 1)};
}

bool square_shape_has_wall(square_shape of, side which) {
    return which != of.entry && which != of.exit;
}

static void add_step(buffer *path, const char *command, point from, point direction, float far) {
    point at = point_scale(point_add(from, point_scale(direction, far)), FINE);
    buffer_printf(path, "%s%ld %ld", command, lroundf(at.x), lroundf(at.y));
}

static void add_point(buffer *path, point base, point along, float length) {
    point tip = point_add(base, point_scale((point){along.y, -along.x}, length));
    point before = point_add(base, point_scale(along, -POINT_HALF_WIDTH));
    point after = point_add(base, point_scale(along, POINT_HALF_WIDTH));
    add_step(path, "L", before, along, 0);
    add_step(path, "L", tip, point_sub(before, tip), 0.2f);
    add_step(path, "Q", tip, along, 0);
    add_step(path, " ", tip, point_sub(after, tip), 0.2f);
    add_step(path, "L", after, along, 0);
}

// Clockwise, a corner and then the side after it.
static void add_outline(buffer *path, square_shape of, float rounding, float raised) {
    static const point ALONG[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const float CIRCLE_HANDLE = 0.448f; // from the corner, for a quarter of a circle
    float top = square_shape_has_wall(of, SIDE_TOP) ? WALL : 0;
    float right = square_shape_has_wall(of, SIDE_RIGHT) ? 1 - WALL : 1;
    float bottom = square_shape_has_wall(of, SIDE_BOTTOM) ? 1 - WALL - raised : 1;
    float left = square_shape_has_wall(of, SIDE_LEFT) ? WALL : 0;
    const point corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    const point crossings[] = {{0.5f, 0}, {1, SQUARE_CROSSING}, {0.5f, 1}, {0, SQUARE_CROSSING}};
    for (side next = SIDE_TOP; next < SIDE_NONE; next++) {
        side before = (side)((next + 3) % 4);
        bool bend = square_shape_has_wall(of, before) && square_shape_has_wall(of, next);
        float radius = bend ? rounding : rounding * SEAM_ROUNDING;
        add_step(path, next == SIDE_TOP ? "M" : "L", corners[next], ALONG[before], -radius);
        add_step(path, "C", corners[next], ALONG[before], -radius * CIRCLE_HANDLE);
        add_step(path, " ", corners[next], ALONG[next], radius * CIRCLE_HANDLE);
        add_step(path, " ", corners[next], ALONG[next], radius);
        if (!square_shape_has_wall(of, next)) {
            add_point(path, crossings[next], ALONG[next],
                      next == of.exit ? POINT_LENGTH : -POINT_LENGTH);
        }
    }
    buffer_add(path, "Z\"/>");
}

image *square_shape_render(square_shape of, float cell, float rounding, float edge_width) {
    float span = (1 + 2 * OVERHANG) * FINE;
    long corner = lroundf(-OVERHANG * FINE);
    buffer svg = {0};
    buffer_printf(&svg, "<svg viewBox=\"%ld %ld %ld %ld\">", corner, corner, lroundf(span),
                  lroundf(span));
    buffer_add(&svg, "<path fill=\"#0f0\" d=\"");
    add_outline(&svg, of, rounding, 0);
    buffer_add(&svg, "<path fill=\"#f00\" d=\"");
    add_outline(&svg, of, rounding, RIM);
    buffer_printf(&svg, "<path fill=\"none\" stroke=\"#00f\" stroke-width=\"%ld\" d=\"",
                  lroundf(edge_width * FINE));
    add_outline(&svg, of, rounding, 0);
    buffer_add(&svg, "</svg>");
    picture drawn;
    problem why;
    bool read = picture_read("a square", &svg, 1, &drawn, &why);
    assert(read);
    (void)read;
    buffer_free(&svg);
    int side_pixels = (int)(cell + 2 * ceilf(OVERHANG * cell));
    image *made = image_create(IMAGE_TRANSLUCENT, side_pixels, side_pixels);
    picture_draw_at(made, &drawn, rect_center(made->clip), cell * span / FINE, 0, &(paints){0});
    picture_free(&drawn);
    return made;
}
