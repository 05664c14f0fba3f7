// The cost is that of the pixels covered, however the line winds.
#include "ribbon.h"

#include "picture.h"
#include "pixels.h"
#include "stretch.h"
#include "wide.h"

#include <SDL_stdinc.h>

// A skin is finer than the screen, since bending it blurs it a little.
static const float SKIN_DETAIL = 1.4f;
static const float LONGEST_SKIN = 8; // times its width

image *ribbon_skin(const picture *drawn, float width, const paints *colors) {
    float across = ceilf(width * SKIN_DETAIL);
    float down = roundf(across * fminf(1 / picture_aspect(drawn), LONGEST_SKIN));
    return picture_render(drawn, SDL_max((int)across, 2), SDL_max((int)down, 2), colors);
}

static rect bounds_of(const stretch_pen *pen, const ribbon_rib *rib, int count) {
    point least = {INFINITY, INFINITY};
    point most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        float reach = rib[i].half_width + 0.5f / pen->sharpness;
        point spread = {fabsf(rib[i].heading.y) * reach + 1, fabsf(rib[i].heading.x) * reach + 1};
        point at = point_add(rib[i].at, pen->offset);
        least = (point){SDL_min(least.x, at.x - spread.x), SDL_min(least.y, at.y - spread.y)};
        most = (point){SDL_max(most.x, at.x + spread.x), SDL_max(most.y, at.y + spread.y)};
    }
    least = (point){floorf(least.x), floorf(least.y)};
    return (rect){least.x, least.y, ceilf(most.x) - least.x, ceilf(most.y) - least.y};
}

static void draw_between(image *onto, const stretch_pen *pen, const ribbon_rib *ribs) {
    rect box = rect_overlap(bounds_of(pen, ribs, 2), onto->clip);
    if (box.w > 0 && box.h > 0) {
        WIDEST(stretch_draw)(onto, pen, ribs, box);
    }
}

void ribbon_draw(image *onto, const ribbon *drawn) {
    stretch_pen pen = {*drawn->skin,         0, {0, 0}, pixel_of(drawn->outline),
                       drawn->outline_width, 1, {1, 1}};
    for (int i = 0; i + 1 < drawn->count; i++) {
        draw_between(onto, &pen, &drawn->ribs[i]);
    }
}

static stretch_pen shadow_pen(float drop) {
    return (stretch_pen){.offset = {drop / 2, drop}, .sharpness = 1 / (1 + drop)};
}

rect ribbon_bounds(const ribbon_rib *ribs, int count, float drop) {
    stretch_pen pen = shadow_pen(drop);
    return bounds_of(&pen, ribs, count);
}

image *ribbon_shadow_skin(const image *skin, color shadow, float drop) {
    if (!shadow.a) {
        return NULL;
    }
    int factor = pixels_are_opaque(skin, skin->clip)
                     ? SDL_max(skin->width, skin->height)
                     : clampi(1 + (int)(drop * 0.7f), 1, SDL_min(skin->width, skin->height) - 1);
    image *blurred = pixels_shrunk(skin, factor);
    pixels_flatten(blurred, shadow);
    return blurred;
}

void ribbon_draw_shadow_part(image *onto, const ribbon *part, const point ends[2], float drop) {
    stretch_pen pen = shadow_pen(drop);
    pen.skin = *part->skin;
    pen.plain = *pixels_row(part->skin, 0);
    for (int i = 0; i + 1 < part->count; i++) {
        // It fades out at the ends, which would otherwise be cut square.
        for (int side = 0; side < 2; side++) {
            point at = part->ribs[i + side].at;
            float to_end = fminf(point_distance(at, ends[0]), point_distance(at, ends[1]));
            pen.opacity[side] = fminf(to_end / (2 * drop), 1);
        }
        draw_between(onto, &pen, &part->ribs[i]);
    }
}

void ribbon_draw_shadow(image *onto, const ribbon *drawn, color shadow, float drop) {
    image *blurred = ribbon_shadow_skin(drawn->skin, shadow, drop);
    if (blurred) {
        const point ends[] = {drawn->ribs[0].at, drawn->ribs[drawn->count - 1].at};
        ribbon_draw_shadow_part(
            onto, &(ribbon){.ribs = drawn->ribs, .count = drawn->count, .skin = blurred}, ends,
            drop);
        image_release(blurred);
    }
}
