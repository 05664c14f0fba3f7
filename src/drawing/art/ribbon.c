// Each pixel between two ribs works out how far along and how far across it is, and takes its
// colour from there in the skin. The cost is that of the pixels covered, however the line winds.
#include "ribbon.h"

#include "lanes.h"
#include "picture.h"

#include <SDL_stdinc.h>

// A skin is finer than the screen, since bending it blurs it a little.
static const float SKIN_DETAIL = 1.4f;
static const float LONGEST_SKIN = 8; // times its width

typedef struct stroke {
    image skin;
    uint32_t plain; // in its place, when that is one pixel
    point offset;
    uint32_t outline;
    float outline_width;
    float sharpness;  // 1 over the pixels that the edge fades across
    float opacity[2]; // at the two ribs of a stretch
} stroke;

image *ribbon_skin(const picture *drawn, float width, const paints *colors) {
    float across = ceilf(width * SKIN_DETAIL);
    float down = roundf(across * fminf(1 / picture_aspect(drawn), LONGEST_SKIN));
    return picture_render(drawn, SDL_max((int)across, 2), SDL_max((int)down, 2), colors);
}

// Of four pixels in a row.
static inline float_lanes ahead_of(const ribbon_rib *rib, float_lanes x, float y) {
    return (x - rib->at.x) * rib->heading.x + (y - rib->at.y) * rib->heading.y;
}

static inline float_lanes mixed(float from, float to, float_lanes amounts) {
    return from + (to - from) * amounts;
}

static inline pixel_lanes shade(const stroke *pen, const ribbon_rib *rib, float_lanes x, float y) {
    float_lanes past = ahead_of(&rib[0], x, y);
    float_lanes beyond = ahead_of(&rib[1], x, y);
    int_lanes between = (past >= 0) & (beyond < 0);
    float_lanes along = (float_lanes)((int_lanes)(past / (past - beyond)) & between);
    float_lanes across = (x - mixed(rib[0].at.x, rib[1].at.x, along)) *
                             mixed(rib[0].heading.y, rib[1].heading.y, along) -
                         (y - mixed(rib[0].at.y, rib[1].at.y, along)) *
                             mixed(rib[0].heading.x, rib[1].heading.x, along);
    float_lanes half_width = mixed(rib[0].half_width, rib[1].half_width, along);
    float_lanes depth = half_width - lanes_abs(across);
    float_lanes share = lanes_clamp(depth * pen->sharpness + 0.5f, 1) *
                        mixed(256 * pen->opacity[0], 256 * pen->opacity[1], along);
    pixel_lanes cover = (pixel_lanes)(__builtin_convertvector(share, int_lanes) & between);
    if (pen->skin.width == 1 || !lanes_any(cover)) {
        return lanes_scale(lanes_of(pen->plain), cover);
    }
    float_lanes row = rib->row + rib->rows * along;
    row -= __builtin_convertvector(__builtin_convertvector(row, int_lanes), float_lanes);
    pixel_lanes found = lanes_sample(&pen->skin, lanes_place(&pen->skin,
                                                             (across / (half_width + 0.01f) + 1) *
                                                                 (0.5f * (float)pen->skin.width),
                                                             row * (float)pen->skin.height));
    if (pen->outline_width > 0) {
        found = lanes_mix(lanes_of(pen->outline), found,
                          lanes_whole((depth + (0.5f - pen->outline_width)) * 256, 256));
    }
    return lanes_scale(found, cover);
}

static rect bounds_of(const stroke *pen, const ribbon_rib *rib, int count) {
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

// Four straight fences round a stretch. A row is inside from the last that opens to the first that
// does not.
typedef struct fences {
    float_lanes x, y, slope;
    int_lanes opens;
} fences;

static fences fences_of(const stroke *pen, const ribbon_rib *rib) {
    point side = {rib[0].heading.y, -rib[0].heading.x};
    point run = point_sub(rib[1].at, rib[0].at);
    float reach = SDL_max(rib[0].half_width, rib[1].half_width) + 0.5f / pen->sharpness + 0.5f +
                  fabsf(run.x * side.x + run.y * side.y);
    point left = point_add(rib[0].at, point_scale(side, reach));
    point right = point_sub(rib[0].at, point_scale(side, reach));
    float_lanes x = {rib[0].at.x, rib[1].at.x, left.x, right.x};
    float_lanes y = {rib[0].at.y, rib[1].at.y, left.y, right.y};
    float_lanes inward_x = {rib[0].heading.x, -rib[1].heading.x, -side.x, side.x};
    float_lanes inward_y = {rib[0].heading.y, -rib[1].heading.y, -side.y, side.y};
    // Each stands a little further out, so that a level one can lean.
    x -= 0.1f * inward_x;
    y -= 0.1f * inward_y;
    int_lanes level = lanes_abs(inward_x) < 1e-6f;
    inward_x += __builtin_convertvector(level, float_lanes) * 2e-6f;
    fences made = {.slope = -inward_y / inward_x, .opens = inward_x > 0};
    made.x = x + (pen->offset.x - 0.5f);
    made.y = y + (pen->offset.y - 0.5f);
    return made;
}

// Neighbouring stretches test a pixel against their shared rib with the same sum, so that exactly
// one of them takes it. The copies tell the compiler that storing a pixel changes none of them.
static void draw_between(image *onto, stroke pen, const ribbon_rib *ribs) {
    const ribbon_rib rib[] = {ribs[0], ribs[1]};
    rect box = rect_overlap(bounds_of(&pen, rib, 2), onto->clip);
    int bottom = box.w > 0 ? (int)(box.y + box.h) : 0;
    fences round = fences_of(&pen, rib);
    for (int y = (int)box.y; y < bottom; y++) {
        float_lanes meets = round.x + ((float)y - round.y) * round.slope;
        int_lanes at = (int_lanes)lanes_whole(meets + 1 - box.x, box.w);
        int_lanes starts = at & round.opens;
        int_lanes ends = (at & ~round.opens) | ((int)box.w & round.opens);
        int x = (int)box.x + SDL_max(SDL_max(starts[0], starts[1]), SDL_max(starts[2], starts[3]));
        int end = (int)box.x + SDL_min(SDL_min(ends[0], ends[1]), SDL_min(ends[2], ends[3]));
        uint32_t *row = pixels_row(onto, y);
        point start = {0.5f - pen.offset.x, (float)y + 0.5f - pen.offset.y};
        for (; x < end; x += LANES) {
            lanes_draw(row + x, end - x, shade(&pen, rib, lanes_from(x) + start.x, start.y));
        }
    }
}

void ribbon_draw(image *onto, const ribbon *drawn) {
    stroke pen = {*drawn->skin,         0, {0, 0}, pixel_of(drawn->outline),
                  drawn->outline_width, 1, {1, 1}};
    for (int i = 0; i + 1 < drawn->count; i++) {
        draw_between(onto, pen, &drawn->ribs[i]);
    }
}

static stroke shadow_pen(float drop) {
    return (stroke){.offset = {drop / 2, drop}, .sharpness = 1 / (1 + drop)};
}

rect ribbon_bounds(const ribbon_rib *ribs, int count, float drop) {
    stroke pen = shadow_pen(drop);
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
    stroke pen = shadow_pen(drop);
    pen.skin = *part->skin;
    pen.plain = *pixels_row(part->skin, 0);
    for (int i = 0; i + 1 < part->count; i++) {
        // It fades out at the ends, which would otherwise be cut square.
        for (int side = 0; side < 2; side++) {
            point at = part->ribs[i + side].at;
            float to_end = fminf(point_distance(at, ends[0]), point_distance(at, ends[1]));
            pen.opacity[side] = fminf(to_end / (2 * drop), 1);
        }
        draw_between(onto, pen, &part->ribs[i]);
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
