// Round rectangles, from each pixel's distance to the edge. Only the pixels near an edge need that:
// the run between them is one colour.
#include "image.h"

#include "lanes.h"

rect shape_bounds(const shape *of) {
    rect soft = rect_inset(of->area, -of->softness / 2);
    float left = floorf(soft.x);
    float top = floorf(soft.y);
    return (rect){left, top, ceilf(soft.x + soft.w) - left, ceilf(soft.y + soft.h) - top};
}

typedef struct outline {
    point center;
    point core; // half the size of the rectangle that the corners are swept round
    float radius;
    float thickness;
    float fade;
} outline;

static float ramp(float depth, float fade) {
    float amount = depth / fade + 0.5f;
    amount = amount < 0 ? 0 : amount > 1 ? 1 : amount;
    return fade > 1 ? amount * amount * (3 - 2 * amount) : amount;
}

static float coverage_at(const outline *edge, float x, int y) {
    float dx = fabsf(x - edge->center.x) - edge->core.x;
    float dy = fabsf((float)y + 0.5f - edge->center.y) - edge->core.y;
    float depth = edge->radius - (dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : dx > dy ? dx : dy);
    float hole = edge->thickness > 0 ? ramp(depth - edge->thickness, edge->fade) : 0;
    return ramp(depth, edge->fade) - hole;
}

static uint32_t ink_at(const outline *edge, color ink, float x, int y) {
    ink.a = (uint8_t)(coverage_at(edge, x, y) * (float)ink.a + 0.5f);
    return pixel_of(ink);
}

// The rows from `top` to `bottom` are all alike, so only the first is measured.
static void blend_edge(image *onto, const outline *edge, color ink, int left, int right, int top,
                       int bottom) {
    enum { STRIP = 64 };
    for (int from = left; from < right; from += STRIP) {
        int count = clampi(right - from, 0, STRIP);
        uint32_t over[STRIP];
        for (int i = 0; i < count; i++) {
            over[i] = ink_at(edge, ink, (float)(from + i) + 0.5f, top);
        }
        for (int y = top; y < bottom; y++) {
            uint32_t *row = pixels_row(onto, y) + from;
            for (int i = 0; i < count; i++) {
                row[i] = pixel_over(over[i], row[i]);
            }
        }
    }
}

// How far to each side of the middle a row lies at least that deep inside. Where none of it does,
// this is the stretch between the corners.
static float half_width_at(const outline *edge, int y, float depth) {
    float dy = fabsf((float)y + 0.5f - edge->center.y) - edge->core.y;
    float round = edge->radius - depth;
    if (dy <= 0 || round <= 0) {
        return edge->core.x + round;
    }
    return edge->core.x + (dy < round ? sqrtf(round * round - dy * dy) : 0);
}

static color ink_of_row(const shape *drawn, int y) {
    return drawn->bottom.a
               ? color_mix(drawn->fill, drawn->bottom, ((float)y - drawn->area.y) / drawn->area.h)
               : drawn->fill;
}

void image_draw_shape(image *onto, const shape *drawn) {
    rect area = drawn->area;
    rect seen = rect_overlap(shape_bounds(drawn), onto->clip);
    if (!(seen.w > 0 && seen.h > 0 && area.w > 0 && area.h > 0)) {
        return;
    }
    float radius = fminf(drawn->radius, fminf(area.w, area.h) / 2);
    outline edge = {rect_center(area),
                    {area.w / 2 - radius, area.h / 2 - radius},
                    radius,
                    drawn->outline,
                    drawn->softness + 1};
    float straight = drawn->outline + edge.fade / 2; // how far in a straight edge is felt
    float curved = fmaxf(radius, straight);
    int left = (int)seen.x;
    int right = (int)(seen.x + seen.w);
    int bottom = (int)(seen.y + seen.h);
    for (int top = (int)seen.y; top < bottom;) {
        // The rows between the corners of a plain shape are all alike, and go together.
        bool beside = (float)top >= area.y + curved && (float)top + 1 <= area.y + area.h - curved;
        int end = beside && !drawn->bottom.a
                      ? clampi((int)(area.y + area.h - curved), top + 1, bottom)
                      : top + 1;
        float outer = half_width_at(&edge, top, -edge.fade / 2);
        float inner = half_width_at(&edge, top, straight);
        int from = clampi((int)floorf(edge.center.x - outer), left, right);
        int to = clampi((int)ceilf(edge.center.x + outer), from, right);
        int run_from = clampi((int)ceilf(edge.center.x - inner), from, to);
        int run_to = clampi((int)floorf(edge.center.x + inner), run_from, to);
        color ink = ink_of_row(drawn, top);
        uint32_t middle = ink_at(&edge, ink, edge.center.x, top);
        for (int y = top; y < end; y++) {
            lanes_fill(pixels_row(onto, y), run_from, run_to, middle);
        }
        blend_edge(onto, &edge, ink, from, run_from, top, end);
        blend_edge(onto, &edge, ink, run_to, to, top, end);
        top = end;
    }
}

image *image_mask_of_shape(int width, int height, shape drawn) {
    image *paper = image_create(IMAGE_TRANSLUCENT, width, height);
    drawn.fill = color_hex(0xFFFFFF);
    image_draw_shape(paper, &drawn);
    image *mask = image_mask_of(paper);
    image_release(paper);
    return mask;
}
