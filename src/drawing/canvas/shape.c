// Round rectangles, from each pixel's distance to the edge. Only the pixels near an edge need that:
// the run between them is one colour, which pixman fills.
#include "image.h"

#include "pixels.h"

#include <pixman.h>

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

// The box's rows are all alike, so only the first is measured.
static void blend_edge(image *onto, const outline *edge, color ink, pixman_box32_t box) {
    enum { STRIP = 64 };
    uint32_t solid = 0xFF000000 | (uint32_t)ink.r << 16 | (uint32_t)ink.g << 8 | ink.b;
    for (int from = box.x1; from < box.x2; from += STRIP) {
        int count = clampi(box.x2 - from, 0, STRIP);
        uint32_t over[STRIP];
        for (int i = 0; i < count; i++) {
            float coverage = coverage_at(edge, (float)(from + i) + 0.5f, box.y1);
            over[i] =
                pixel_scale(solid, (uint32_t)(coverage * (float)ink.a * (256.0f / 255) + 0.5f));
        }
        for (int y = box.y1; y < box.y2; y++) {
            uint32_t *row = pixels_row(onto, y) + from;
            for (int i = 0; i < count; i++) {
                row[i] = pixel_over(over[i], row[i]);
            }
        }
    }
}

static void fill_run(image *onto, color ink, float coverage, pixman_box32_t box) {
    float alpha = coverage * (float)ink.a / 255 * 257;
    pixman_color_t wide = {(uint16_t)((float)ink.r * alpha), (uint16_t)((float)ink.g * alpha),
                           (uint16_t)((float)ink.b * alpha), (uint16_t)(255 * alpha)};
    if (wide.alpha && box.x2 > box.x1) {
        pixman_image_fill_boxes(PIXMAN_OP_OVER, onto->pixman, &wide, 1, &box);
    }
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
        float reach = beside ? straight : curved;
        int run_from = clampi((int)ceilf(area.x + reach), left, right);
        int run_to = clampi((int)floorf(area.x + area.w - reach), run_from, right);
        color ink = ink_of_row(drawn, top);
        fill_run(onto, ink, coverage_at(&edge, edge.center.x, top),
                 (pixman_box32_t){run_from, top, run_to, end});
        blend_edge(onto, &edge, ink, (pixman_box32_t){left, top, run_from, end});
        blend_edge(onto, &edge, ink, (pixman_box32_t){run_to, top, right, end});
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
